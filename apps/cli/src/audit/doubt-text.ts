import { tellDoubt, tellSource } from '#encounters';
import type { AskedDoubt, Step } from '#engine';

/** Each question once, with what its doubts would mean only under the answers that bear them out. */
export function doubtLines(doubts: readonly AskedDoubt[]): string[] {
  const keyOf = ({ id, question }: AskedDoubt) => `${id} ${question}`;
  return [...new Set(doubts.map(keyOf))].flatMap((key) => {
    const [first, ...others] = doubts.filter((doubt) => keyOf(doubt) === key);
    if (!first) return [];
    return others.length === 0
      ? [tellDoubt(first), ...first.choices.map(answerLine(first))]
      : sharedLines(first, others);
  });
}

const answerLine =
  (doubt: AskedDoubt) =>
  ({ label, breach }: AskedDoubt['choices'][number]) =>
    `  If "${label}": ${breach ? meaningOf(doubt) : 'this doubt falls away.'}`;

function sharedLines(first: AskedDoubt, others: readonly AskedDoubt[]): string[] {
  const doubts = [first, ...others];
  const actions = [...new Set(doubts.map(({ action }) => action))];
  const where = first.source ? ` (${tellSource(first.source)})` : '';
  return [
    `${actions.length > 1 ? 'Actions' : 'Action'} ${actions.join(', ')}${where}: ${first.question}`,
    ...doubts.flatMap(({ action, message, choices }) =>
      choices.flatMap(({ label, breach }) => (breach ? `  If "${label}", in action ${action}: ${message}` : [])),
    ),
    '  Under any other answer, each of these doubts falls away.',
  ];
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
