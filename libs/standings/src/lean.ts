/** With fewer, even a clean sweep is something that one honest player in a community will have. */
export const FEWEST_FIGHTS_TO_JUDGE = 10;

/** For one honest player. Ten fights out of ten pass it, and so do twelve out of thirteen. */
const FALSE_ALARMS = 0.002;

/** A fight counts once, by which way most of its slips went: one misread rule repeats itself all evening. */
export interface Leaning {
  readonly forThem: number;
  readonly againstThem: number;
}

export interface Lean extends Leaning {
  readonly verdict: 'too-few' | 'ordinary' | 'one-sided';
  readonly summary: string;
}

/** The chance of at least this many heads in so many tosses of a fair coin. */
function chanceOfAtLeast(heads: number, tosses: number): number {
  let [total, exactly] = [0, 0.5 ** tosses];
  for (let tails = 0; tails <= tosses - heads; tails++) {
    total += exactly;
    exactly *= (tosses - tails) / (tails + 1);
  }
  return total;
}

/** A sign test of whether someone's slips go their own way more often than honest ones would. */
export function judgeLean({ forThem, againstThem }: Leaning): Lean {
  const fights = forThem + againstThem;
  const counts = { forThem, againstThem };
  if (fights < FEWEST_FIGHTS_TO_JUDGE) {
    const summary = `Too few to show a pattern. That takes ${FEWEST_FIGHTS_TO_JUDGE} fights in which slips favoured one side, and this history has ${fights}.`;
    return { ...counts, verdict: 'too-few', summary };
  }
  const told = `Slips went this player's way in ${forThem} of the ${fights} fights where they favoured a side`;
  if (chanceOfAtLeast(forThem, fights) >= FALSE_ALARMS)
    return { ...counts, verdict: 'ordinary', summary: `${told}. That is no sign of a lean.` };
  const summary =
    `${told}, which chance alone seldom gives. It does not show intent: ` +
    'an out-of-date sheet or one misread rule does the same.';
  return { ...counts, verdict: 'one-sided', summary };
}
