import {
  type Fight,
  type Moment,
  momentAfter,
  type Recap,
  recapOf,
  type State,
  stateOf,
  type StepView,
  type View,
  viewStep,
} from '#engine';
import { Refusal } from '#refusal';
import { rulingNotesOn } from '../account/played-on';
import { hasTextOnShow } from '../hiding/posts';
import type { Receipt } from './overview';
import { timelineIn } from './remember';
import type { ViewedFight } from './viewed-fight';

export interface ReplayStep extends StepView {
  /** The member who sent it, and when the server took it. */
  readonly author?: string;
  readonly time?: string;
  /** Staff have hidden its post. */
  readonly hidden?: true;
  /** The viewer may hide its post, or the words typed into its other fields. */
  readonly hideable?: true;
  /** What this view owes to rulings at this step, in words. */
  readonly rulingNotes?: readonly string[];
  /** The fight after it, when states were asked for. */
  readonly state?: State;
}

export interface ReplayQuestion {
  readonly view?: View | undefined;
  /** 0 is the opening. By default, the last. */
  readonly action?: number | undefined;
  /** The page starts after this action. By default it is the page that ends at `action`. */
  readonly after?: number | undefined;
  readonly limit?: number | undefined;
  readonly states?: boolean | undefined;
}

export interface Replay extends Receipt {
  readonly view: View;
  readonly action: number;
  /** How many actions the whole fight has. */
  readonly actions: number;
  /** After `action`. */
  readonly state: State;
  readonly steps: readonly ReplayStep[];
  /** The `after` of the next page, until a page reaches `action`. */
  readonly next: number | null;
  /** Before the page's first step, when states were asked for. */
  readonly start?: State;
  /** How each loser went down. It comes with the page that ends the fight. */
  readonly recap?: readonly Recap[];
}

export const REPLAY_PAGE = 200;

/** A state tells of every combatant, so a page with states is shorter in a crowd: under 1 MB of them at most. */
const MOST_COMBATANT_STATES = 3_000;

export function showStep(
  { encounter, viewer, filter, newestRules }: ViewedFight,
  before: Fight,
  moment: Moment,
): ReplayStep {
  const view = viewStep(encounter.history, before, { ...moment, step: encounter.hiddenWords.mask(moment.step) });
  const { author, time } = encounter.actions[view.action - 1] ?? {};
  const hidden = encounter.hiddenPosts.has(view.action) || undefined;
  const hideable = (viewer.judges && hasTextOnShow(encounter, view.action, newestRules)) || undefined;
  return { ...view, declaration: filter.action(view.action, view.declaration), author, time, hidden, hideable };
}

export function replay(viewed: ViewedFight, question: ReplayQuestion): Replay {
  const actions = viewed.encounter.actions.length;
  const { view = 'as-ruled', action = actions, limit = REPLAY_PAGE, states = false } = question;
  if (action > actions) {
    throw new Refusal('invalid', `There is no action ${action}: this fight has ${actions}.`, {
      field: 'action',
    });
  }
  const timeline = timelineIn(viewed.encounter, view, viewed.ruleset);
  const after = Math.min(question.after ?? Math.max(0, action - limit), action);
  const room = states ? Math.floor(MOST_COMBATANT_STATES / viewed.encounter.combatants.length) : limit;
  const end = Math.min(after + Math.min(limit, room), action);
  const steps = timeline.moments.slice(after, end).map((moment) => ({
    ...showStep(viewed, momentAfter(timeline, moment.step.number - 1), moment),
    rulingNotes: rulingNotesOn(viewed.encounter, view, moment.step),
    state: states ? stateOf(moment.fight) : undefined,
  }));
  return {
    view,
    action,
    actions,
    ...viewed.head,
    state: stateOf(momentAfter(timeline, action)),
    steps,
    next: end < action ? end : null,
    start: states ? stateOf(momentAfter(timeline, after)) : undefined,
    recap: end === actions ? recapOf(timeline) : undefined,
  };
}
