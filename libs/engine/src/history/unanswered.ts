import type { Step } from '../judge/step';
import type { AuditNote } from './audit-report';
import type { Answers } from './doubts';

export const ASSUMED = 'core.assumed';

/** The open questions that no doubt rests on, each once. They accuse nobody, but their other reading is not audited. */
export function unansweredIn(steps: readonly Step[], answers: Answers): AuditNote[] {
  const told = new Set(steps.flatMap(({ doubts = [] }) => doubts.flatMap(({ restsOn }) => restsOn)));
  const notes: AuditNote[] = [];
  for (const { number, action } of steps) {
    for (const { id, answer, breaches, question, assumed, otherwise } of action.assumptions ?? []) {
      if (answer || breaches || answers.has(id) || told.has(id)) continue;
      told.add(id);
      const message = `${question} This was assumed: ${assumed}. Another reading was not audited: ${otherwise}.`;
      notes.push({ action: number, rule: ASSUMED, message });
    }
  }
  return notes;
}
