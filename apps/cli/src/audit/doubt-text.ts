import { tellDoubt } from '#encounters';
import type { AskedDoubt } from '#engine';

/** Each as a question, with what it would mean only under the answer that bears it out. */
export function doubtLines(doubts: readonly AskedDoubt[]): string[] {
  return doubts.flatMap((doubt) => [
    tellDoubt(doubt),
    ...doubt.choices.map(
      ({ label, breach }) => `  If "${label}": ${breach ? meaningOf(doubt) : 'this doubt falls away.'}`,
    ),
  ]);
}

const meaningOf = ({ question, message }: AskedDoubt) =>
  question.includes(message) ? 'it becomes a finding.' : message;
