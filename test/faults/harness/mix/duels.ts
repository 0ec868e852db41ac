import { duelsStream } from '#duels';
import type { Commit } from '#event-store';
import type { Chance } from '../chance';
import { wordless } from '../checks';
import type { Load } from '../load';
import type { Pastime } from './pastime';
import { type Player, tell } from './player';

/** Two players, and the game in which they duel. */
export interface Rivalry {
  readonly players: readonly Player[];
  readonly game: { pinnedBy(open: () => Promise<string>): Promise<string> };
  readonly kind: 'pvp' | 'sparring';
  /** The challenger's one action, after which the opponent yields. It must leave nobody down. */
  readonly opening: (opponent: string) => object;
}

/** Players challenge each other, and accept and fight, or decline, or withdraw. */
export class Duels implements Pastime {
  /** Each duel's events, and the fight that it began. */
  private readonly histories: Record<string, string[]> = {};
  private fought = 0;

  constructor(private readonly load: Load) {}

  async duel(chance: Chance, mark: string, { players, game, kind, opening }: Rivalry): Promise<void> {
    const [challenger, opponent] = chance.shuffle(players) as [Player, Player];
    const body = { character: challenger.character, opponents: [opponent.character], kind };
    const { id } = await this.load.sender.send(chance, { key: mark, path: '/v1/duels', body, from: challenger });
    const history = (this.histories[id] = ['ChallengeIssued']);
    tell([opponent], 'challenge', id);
    const answer = (from: Player, how: string) =>
      this.load.sender.send(chance, { key: `${mark} ${how}`, path: `/v1/duels/${id}/${how}`, from });

    // Each rivalry's first is fought, so that the shortest run has one.
    const choice = mark.endsWith('-0') ? 2 : chance.below(6);
    if (choice === 0) {
      await answer(opponent, 'refusal');
      history.push('ChallengeDeclined');
      return tell([challenger], 'duel-declined', id);
    }
    if (choice === 1) {
      await answer(challenger, 'withdrawal');
      history.push('ChallengeWithdrawn');
      return tell([opponent], 'duel-withdrawn', id);
    }

    const fight = await game.pinnedBy(async () => (await answer(opponent, 'acceptance')).encounter);
    this.load.receipts.push({ mark: wordless('EncounterOpened', fight), fight });
    history.push('ChallengeAccepted', 'DuelAgreed', `DuelBegan ${fight}`);
    tell([challenger], 'duel-accepted', id);
    tell(players, 'fight-opened', fight);

    const first = { ...opening(opponent.combatant), actor: challenger.combatant, text: `${mark} opening` };
    await this.load.play(chance, fight, first, challenger);
    await this.load.play(chance, fight, { type: 'yield', actor: opponent.combatant, text: `${mark} yield` }, opponent);
    tell(players, 'result', fight);
    this.fought += 1;
  }

  tally = () => ({ challenges: Object.keys(this.histories).length, 'duels fought': this.fought });

  /** A second fight for a duel would have no receipt, so the check of the fights' commands finds that. */
  expectToMatch(log: readonly Commit[]): void {
    const stored: Record<string, string[]> = {};
    for (const { type, data } of log.flatMap(({ stream, events }) =>
      stream.startsWith(duelsStream('')) ? events : [],
    )) {
      const { duel, encounter } = data as { duel: string; encounter?: string };
      (stored[duel] ??= []).push(encounter ? `${type} ${encounter}` : type);
    }
    expect(stored).toEqual(this.histories);
  }
}
