import { amendmentsOf, type AskedDoubt, type Decision, fateOf, openDoubtsOf, type Source, type Step } from '#engine';
import type { QuotedLog } from '../events/catalogue';

/** What one answer of a ruling came to. */
export interface Settlement {
  readonly id: string;
  readonly question: string;
  /** In the question's own words. */
  readonly answer: string;
  readonly source?: Source;
  /** What became of each doubt that rested on it. */
  readonly effects: readonly string[];
}

/** The code of the warning under which a recorded fight keeps its draft's unread rolls. */
export const UNREAD_ROLLS = 'unread-rolls';

export function unreadRollsIn(logs: readonly QuotedLog[]): number[] {
  return logs.flatMap(({ warnings = [] }) =>
    warnings.flatMap(({ code, lines }) => (code === UNREAD_ROLLS ? lines : [])),
  );
}

/** Those that these rulings leave open. */
export function doubtsUnder(steps: readonly Step[], rulings: readonly Decision[]): AskedDoubt[] {
  const { answers, fates } = amendmentsOf(rulings);
  return steps.filter(({ number }) => !fates.has(number)).flatMap((step) => openDoubtsOf(step, answers));
}

/** What the last of these rulings settled. */
export function settlementsOf(steps: readonly Step[], rulings: readonly Decision[]): Settlement[] {
  return (rulings.at(-1)?.changes ?? []).flatMap((change) => {
    if (change.type !== 'answer') return [];
    const { question: id, answer } = change;
    const asked = steps.flatMap(({ action }) => action.assumptions ?? []).find((each) => each.id === id);
    const { answers } = amendmentsOf(rulings);
    const effects = steps
      .flatMap(({ doubts = [] }) => doubts.filter(({ restsOn }) => restsOn.includes(id)))
      .map((doubt) => {
        const told = {
          confirmed: `is now a finding. ${doubt.message}`,
          dismissed: 'is removed.',
          open: 'waits on another question.',
        };
        return `The doubt about action ${doubt.action} ${told[fateOf(doubt, answers)]}`;
      });
    return asked ? { id, question: asked.question, answer: asked[answer], source: asked.source, effects } : [];
  });
}

/** "lines 4, 7", with each file's name where there are several. */
export function tellSource({ elsewhere = [], ...first }: Source): string {
  return [first, ...elsewhere]
    .map(({ file, lines }) => {
      const numbers = `${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}`;
      return elsewhere.length > 0 && file !== undefined ? `${numbers} of ${file}` : numbers;
    })
    .join('; ');
}

/** A doubt as its question alone, which accuses nobody. */
export function tellDoubt({ action, question, source }: Pick<AskedDoubt, 'action' | 'question' | 'source'>): string {
  return `Action ${action}${source ? ` (${tellSource(source)})` : ''}: ${question}`;
}
