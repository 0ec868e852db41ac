import type { Data } from '#engine';
import { NO_PLAN, type Plan } from './plan';

export const STEPS = ['log', 'fighters', 'draft'] as const;
export type Step = (typeof STEPS)[number];

const MOST_UNDONE = 30;

/** The import that a member has in hand, as the browser keeps it. */
export interface Work {
  readonly plan: Plan;
  /** The plans that gave a draft, oldest first. Undo goes back through these alone, so it never ends in an error. */
  readonly drafted: readonly Plan[];
  readonly step: Step;
  /** What is in the dialog for editing an action, while that is open. */
  readonly editing: { readonly key: string; readonly number: number; readonly actions: readonly Data[] } | null;
  /** One for all tries at recording, so that a try whose answer was lost is not recorded twice. */
  readonly recordKey: string | null;
  /** What a player sends along with their own fight. */
  readonly complaint: { readonly reason: string; readonly action: string };
}

export const NO_WORK: Work = {
  plan: NO_PLAN,
  drafted: [],
  step: 'log',
  editing: null,
  recordKey: null,
  complaint: { reason: '', action: '' },
};

const isLastDrafted = ({ drafted }: Work, plan: Plan) => JSON.stringify(drafted.at(-1)) === JSON.stringify(plan);

export function withDrafted(work: Work, plan: Plan): Work {
  return isLastDrafted(work, plan) ? work : { ...work, drafted: [...work.drafted.slice(-MOST_UNDONE), plan] };
}

/** Undefined where there is nothing to undo. */
export function undone(work: Work): Work | undefined {
  const drafted = isLastDrafted(work, work.plan) ? work.drafted.slice(0, -1) : work.drafted;
  const plan = drafted.at(-1);
  return plan && { ...work, plan, drafted, editing: null };
}

/** The steps that can be opened so far. */
export function stepsOpenTo({ sources, setup }: Plan): readonly Step[] {
  return STEPS.slice(0, sources.length === 0 ? 1 : setup.combatants.length < 2 ? 2 : 3);
}
