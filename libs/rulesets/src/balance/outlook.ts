import type { Data, Ruleset } from '#engine';
import { type Match, playBout } from './bout';

/** Standard errors either side of a share that hold the true chance 19 times in 20. */
const Z = 1.96;

/** What a run of fights between two came to. */
export interface Bouts {
  readonly options: Data;
  /** Each fight: who won it, as 0 or 1, and in how many rounds. */
  readonly results: readonly { readonly winner: number | 'draw' | 'unfinished'; readonly rounds: number }[];
  readonly judged: number;
}

/** From 0 to 1. The true chance is within `margin` of it, 19 times in 20. */
export interface Chance {
  readonly count: number;
  readonly chance: number;
  readonly margin: number;
}

export interface Outlook {
  /** Every house rule's value. */
  readonly options: Data;
  readonly fights: number;
  /** Of each sheet, in the order given. */
  readonly wins: readonly Chance[];
  readonly draws: Chance;
  readonly unfinished: Chance;
  /** Of the fights that ended, shortest first. */
  readonly lengths: readonly { readonly rounds: number; readonly fights: number }[];
  readonly medianRounds: number | null;
}

export interface Shift {
  readonly by: number;
  readonly margin: number;
}

/** The two take turns to be listed first, since in some games that is who begins. */
export function playBouts(ruleset: Ruleset, match: Match, firstSeed: number, count: number): Bouts {
  const { setup } = match;
  const reversed = { ...match, setup: { ...setup, combatants: setup.combatants.toReversed() } };
  let judged = 0;
  const results = Array.from({ length: count }, (_, index): Bouts['results'][number] => {
    const seed = firstSeed + index;
    const bout = playBout(ruleset, seed % 2 === 0 ? match : reversed, seed);
    const { result, rounds } = bout;
    judged += bout.judged;
    if (!result) return { winner: 'unfinished', rounds };
    return {
      winner: result.winner === null ? 'draw' : setup.combatants.findIndex(({ side }) => side === result.winner),
      rounds,
    };
  });
  return { options: setup.options, results, judged };
}

export function outlookOf(parts: readonly Bouts[]): Outlook {
  const results = parts.flatMap((part) => part.results);
  const shareOf = (wanted: Bouts['results'][number]['winner']) =>
    chanceOf(results.filter(({ winner }) => winner === wanted).length, results.length);
  const ended = results.flatMap(({ winner, rounds }) => (winner === 'unfinished' ? [] : rounds)).sort((a, b) => a - b);
  return {
    options: parts[0]?.options ?? {},
    fights: results.length,
    wins: [shareOf(0), shareOf(1)],
    draws: shareOf('draw'),
    unfinished: shareOf('unfinished'),
    lengths: [...new Set(ended)].map((rounds) => ({
      rounds,
      fights: ended.lastIndexOf(rounds) - ended.indexOf(rounds) + 1,
    })),
    medianRounds: ended[Math.floor(ended.length / 2)] ?? null,
  };
}

/** The margin is the far side of Wilson's interval, which does not claim certainty when one side always wins. */
function chanceOf(count: number, fights: number): Chance {
  const chance = count / fights;
  const centre = (count + Z ** 2 / 2) / (fights + Z ** 2);
  const half = (Z * Math.sqrt(count * (1 - chance) + Z ** 2 / 4)) / (fights + Z ** 2);
  return { count, chance, margin: half + Math.abs(centre - chance) };
}

/** As if the two runs were independent. They share their seeds, which as a rule makes the margin a little too wide. */
export function shiftsBetween(present: Outlook, proposed: Outlook): Shift[] {
  return present.wins.flatMap((before, index) => {
    const after = proposed.wins[index];
    return after ? { by: after.chance - before.chance, margin: Math.hypot(before.margin, after.margin) } : [];
  });
}
