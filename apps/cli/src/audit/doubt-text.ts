import { tellDoubt, tellSource } from '#encounters';
import type { AskedDoubt, Step } from '#engine';

/** Each as a question, with what it would mean only under the answer that bears it out. */
export function doubtLines(doubts: readonly AskedDoubt[]): string[] {
  return doubts.flatMap((doubt) => [
    tellDoubt(doubt),
    ...doubt.choices.map(
      ({ label, breach }) => `  If "${label}": ${breach ? meaningOf(doubt) : 'this doubt falls away.'}`,
    ),
  ]);
}

/** An answer removes a doubt and leaves its action as it was read, which can part the two results with no finding. */
export function misreadLines(steps: readonly Step[]): string[] {
  return steps.flatMap(({ number, action: { source }, doubts = [] }) => {
    const dismissed = doubts.filter((doubt) => doubt.dismissed);
    if (dismissed.length === 0) return [];
    const effect = dismissed.some(({ value }) => value !== undefined)
      ? '"As played" goes on from the figure that was read, and "By the rules" from the rules\' own, so they can differ.'
      : 'Both results count it as it was read.';
    const where = source ? ` (${tellSource(source)})` : '';
    return `Action ${number}${where}: ${effect} Mend it in the fight file, and audit again.`;
  });
}

const meaningOf = ({ question, message }: AskedDoubt) =>
  question.includes(message) ? 'it becomes a finding.' : message;
