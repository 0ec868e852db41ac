import type { ReplayStep } from '#encounters';
import { type Fact, type Standing, withoutProse } from '#engine';
import { inWords } from '../lib/words';

const SHOWN_ELSEWHERE = [
  'type',
  'actor',
  'target',
  'targets',
  'rolls',
  'claims',
  'modifiers',
  'source',
  'assumptions',
  'combatant',
];
const TURN_TAKING: readonly Fact['type'][] = ['TurnStarted', 'RoundStarted'];

export const STANDINGS: Readonly<Record<Exclude<Standing, 'played'>, string>> = {
  void: 'It has no effect, but used up its place in the order.',
  retracted: 'It is as if it had never been sent.',
  undetermined: 'It needs a die that nobody rolled.',
  moot: "The fight, or this combatant's part in it, was over by then.",
};

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** What came of a step, apart from whose turn it became, which the turn order shows. */
export function consequencesOf({ changes }: ReplayStep): string[] {
  return changes.flatMap(({ fact, text }) => (text === undefined || TURN_TAKING.includes(fact.type) ? [] : [text]));
}

/** One line for a list. It is never the post, which would there pass for the service's word. */
export function gistOf(step: ReplayStep): string {
  const harm = step.changes.find(({ fact }) => fact.type === 'DamageTaken' || fact.type === 'WoundTaken')?.text;
  const roll = step.arithmetic.findLast(({ why }) => why.includes('rolled'))?.why;
  return capitalised(harm ?? roll ?? consequencesOf(step)[0] ?? step.arithmetic.at(-1)?.why ?? '');
}

/** The choices in a declaration, such as the weapon. Empty if it made none. */
export function particularsOf({ declaration }: ReplayStep): string {
  const made = Object.entries(withoutProse(declaration)).filter(
    ([name, value]) => !SHOWN_ELSEWHERE.includes(name) && !['no', 'none'].includes(inWords(value)),
  );
  return made.map((entry) => inWords(Object.fromEntries([entry]))).join(' · ');
}
