import type { Doubt, Finding, Step } from '../judge/step';
import { ANSWERS, type Action, type Answer, type Assumption } from '../rules/action';

/** What staff have answered, by the id of an assumption. */
export type Answers = ReadonlyMap<string, Answer>;

const sameBreach = (a: Finding, b: Finding) => a.action === b.action && a.rule === b.rule && a.value === b.value;

/**
 * Takes out of a step's findings those that rest on how a log was read, and adds as doubts the breaches that a rival
 * reading of its claims would show. `findingsOf` judges another action in the same place.
 */
export function presumingInnocence(step: Step, findingsOf: (rival: Action) => readonly Finding[]): Step {
  const { action } = step;
  if (!action.assumptions) return step;
  const findings: Finding[] = [];
  const doubts: Doubt[] = [];
  for (const finding of step.findings) {
    const unconfirmed = action.assumptions.filter(
      ({ breaches, answer }) =>
        answer !== 'assumed' && breaches?.some(({ rule, value }) => rule === finding.rule && value === finding.value),
    );
    const restsOn = unconfirmed.map(({ id }) => id);
    const dismissed = unconfirmed.some(({ answer }) => answer === 'otherwise') || undefined;
    if (restsOn.length > 0) doubts.push({ ...finding, restsOn, holdsIf: 'assumed', ...(dismissed && { dismissed }) });
    else findings.push(finding);
  }
  for (const { id, claims, answer } of action.assumptions) {
    if (!claims || answer) continue;
    for (const finding of findingsOf({ ...action, claims: { ...action.claims, ...claims } })) {
      const isKnown = [...findings, ...doubts].some((other) => sameBreach(other, finding));
      if (!isKnown && finding.value !== undefined) doubts.push({ ...finding, restsOn: [id], holdsIf: 'otherwise' });
    }
  }
  return doubts.length > 0 ? { ...step, findings, doubts } : step;
}

/** A doubt becomes a finding once all that it rests on is confirmed, and is gone as soon as any of it is denied. */
export function fateOf({ restsOn, holdsIf, dismissed }: Doubt, answers: Answers): 'open' | 'confirmed' | 'dismissed' {
  const given = restsOn.map((id) => answers.get(id));
  if (dismissed || given.some((answer) => answer !== undefined && answer !== holdsIf)) return 'dismissed';
  return given.includes(undefined) ? 'open' : 'confirmed';
}

export const findingOf = ({ restsOn, holdsIf, ...finding }: Finding & Partial<Doubt>): Finding => finding;

/** A doubt with the one question to put next. */
export interface AskedDoubt extends Finding, Pick<Assumption, 'id' | 'question' | 'source'> {
  /** `breach` is true of the answer under which it holds. */
  readonly choices: readonly { readonly answer: Answer; readonly label: string; readonly breach: boolean }[];
}

export function openDoubtsOf({ action, doubts = [] }: Step, answers: Answers = new Map()): AskedDoubt[] {
  return doubts.flatMap((doubt) => {
    const next = action.assumptions?.find(({ id }) => doubt.restsOn.includes(id) && !answers.has(id));
    if (!next || fateOf(doubt, answers) !== 'open') return [];
    const choices = ANSWERS.map((answer) => ({ answer, label: next[answer], breach: answer === doubt.holdsIf }));
    return { ...findingOf(doubt), id: next.id, question: next.question, source: next.source, choices };
  });
}

/**
 * Whether a fight that is judged again goes on from a doubt that nobody has confirmed. It keeps to the draft's reading,
 * so that a doubt voids nobody's action, but drops a claim that staff say was never made.
 */
export function standsUnconfirmed(doubt: Doubt, answers: Answers): boolean {
  return doubt.holdsIf === 'assumed' && (doubt.value === undefined || fateOf(doubt, answers) === 'open');
}

/** A step that was judged again, without the findings that are still, or were only ever, doubts. */
export function withDoubts(step: Step, unconfirmed: readonly Doubt[], answers: Answers): Step {
  if (unconfirmed.length === 0) return step;
  const findings = step.findings.filter((finding) => !unconfirmed.some((doubt) => sameBreach(doubt, finding)));
  const open = step.standing === 'played' ? unconfirmed.filter((doubt) => fateOf(doubt, answers) === 'open') : [];
  return { ...step, findings, doubts: open.length > 0 ? open : undefined };
}
