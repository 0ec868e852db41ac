import { DAY_MS, type Fighter, type Result } from './result';

export type FarmingKind = 'repeat-wins' | 'walkovers' | 'feeder' | 'win-trading';

/** Something for staff to look at. It changes no rating, and friends who duel often will show up too. */
export interface FarmingPattern {
  readonly kind: FarmingKind;
  /** The character that gained. */
  readonly character: string;
  /** The characters, all of one player, that it gained from. */
  readonly opponents: readonly string[];
  readonly encounters: readonly string[];
  readonly why: string;
}

interface Win {
  readonly encounter: string;
  readonly endedAt: number;
  readonly walkover: boolean;
  readonly loser: string;
}

interface Career {
  readonly player: string;
  wins: number;
  fights: number;
  /** By the player who lost, so that a feeder cannot hide behind several characters. */
  readonly winsOver: Map<string, Win[]>;
  readonly lossesTo: Map<string, number>;
}

const REPEAT_WINS_A_DAY = 4;
const WALKOVERS = 3;
const FEEDER = { wins: 5, shareOfWins: 0.6, mostLostBack: 0.2 };
const TRADING = { winsEach: 4, shareOfFights: 0.8 };

/** Looks for farming in results that are added in the order of their places. */
export class FarmingWatch {
  private readonly careers = new Map<string, Career>();

  add({ encounter, endedAt, walkover, sides, winner }: Result): void {
    for (const fighter of sides.flatMap(({ fighters }) => fighters)) this.careerOf(fighter).fights += 1;

    const losers = sides.flatMap(({ side, fighters }) => (side === winner ? [] : fighters));
    for (const victor of sides.find(({ side }) => side === winner)?.fighters ?? []) {
      const career = this.careerOf(victor);
      career.wins += 1;
      for (const loser of losers) {
        const { player, lossesTo } = this.careerOf(loser);
        const wins = career.winsOver.get(player) ?? [];
        // Beating two of a player's characters at once is one win.
        if (wins.at(-1)?.encounter !== encounter) wins.push({ encounter, endedAt, walkover, loser: loser.character });
        career.winsOver.set(player, wins);
        lossesTo.set(career.player, (lossesTo.get(career.player) ?? 0) + 1);
      }
    }
  }

  /** The patterns with the most fights come first. */
  patterns(): FarmingPattern[] {
    const found: FarmingPattern[] = [];
    for (const [character, career] of this.careers) {
      for (const [player, wins] of career.winsOver) {
        if (wins.length >= WALKOVERS) found.push(...patternsIn(character, career, player, wins));
      }
    }
    return found.sort((a, b) => b.encounters.length - a.encounters.length);
  }

  private careerOf({ character, owner }: Fighter): Career {
    let career = this.careers.get(character);
    if (!career) {
      career = { player: owner ?? character, wins: 0, fights: 0, winsOver: new Map(), lossesTo: new Map() };
      this.careers.set(character, career);
    }
    return career;
  }
}

function patternsIn(character: string, career: Career, player: string, wins: readonly Win[]): FarmingPattern[] {
  const found: FarmingPattern[] = [];
  const report = (kind: FarmingKind, evidence: readonly Win[], why: string) => {
    const opponents = [...new Set(evidence.map(({ loser }) => loser))];
    found.push({ kind, character, opponents, encounters: evidence.map(({ encounter }) => encounter), why });
  };

  const day = busiestDay(wins);
  if (day.length >= REPEAT_WINS_A_DAY) report('repeat-wins', day, `${day.length} wins over one player in 24 hours.`);

  const walkovers = wins.filter(({ walkover }) => walkover);
  if (walkovers.length >= WALKOVERS) {
    report('walkovers', walkovers, `${walkovers.length} wins over one player who gave up with next to no fighting.`);
  }

  const lostBack = career.lossesTo.get(player) ?? 0;
  const oneSided = lostBack <= wins.length * FEEDER.mostLostBack;
  if (wins.length >= FEEDER.wins && wins.length >= career.wins * FEEDER.shareOfWins && oneSided) {
    report('feeder', wins, `${wins.length} of its ${career.wins} wins are over one player, who won ${lostBack} back.`);
  }

  const between = wins.length + lostBack;
  if (Math.min(wins.length, lostBack) >= TRADING.winsEach && between >= career.fights * TRADING.shareOfFights) {
    const why = `${between} of its ${career.fights} fights are with one player: ${wins.length} won, ${lostBack} lost.`;
    report('win-trading', wins, why);
  }
  return found;
}

function busiestDay(wins: readonly Win[]): readonly Win[] {
  let busiest = { from: 0, to: 0 };
  let from = 0;
  for (const [index, { endedAt }] of wins.entries()) {
    while (endedAt - (wins[from]?.endedAt ?? endedAt) >= DAY_MS) from += 1;
    if (index + 1 - from > busiest.to - busiest.from) busiest = { from, to: index + 1 };
  }
  return wins.slice(busiest.from, busiest.to);
}
