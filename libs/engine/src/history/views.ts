import type { DiceRolled, Fact } from '../fight/facts';
import type { Fight } from '../fight/fight';
import { tellFact } from '../fight/narration';
import {
  diceOf,
  preludeOf,
  valuesOf,
  type Finding,
  type Remark,
  type Standing,
  type Step,
  type Working,
} from '../judge/step';
import { proseOf, type Action, type Values } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import { atOnce, type Stepwise } from '../stepwise';
import { unfoldingAsRuled } from './as-ruled';
import { chatLine } from './chat-line';
import type { FightHistory } from './fight-history';
import { openDoubtsOf, type AskedDoubt } from './doubts';
import { retrialByRules } from './retrial';
import { amendmentsOf } from './ruling';
import { unfoldingAsPlayed, type Moment, type Timeline } from './timeline';

export const VIEWS = ['as-ruled', 'as-played', 'by-rules'] as const;
export type View = (typeof VIEWS)[number];

/** What the dice would have given had everyone kept the rules. It is the only view that runs them. */
export function timelineByRules(ruleset: Ruleset, history: FightHistory): Timeline {
  return atOnce(stepwiseByRules(ruleset, history));
}

function stepwiseByRules(ruleset: Ruleset, history: FightHistory): Stepwise<Timeline> {
  const retrial = retrialByRules(ruleset, history);
  return retrial.stepwise(retrial.open(history.setup), history.steps);
}

/** The ruleset is asked for only by the view that needs it, so that the others work for any stored fight. */
export function timelineOf(view: View, history: FightHistory, ruleset: () => Ruleset): Timeline {
  return atOnce(stepwiseTimelineOf(view, history, ruleset));
}

export function* stepwiseTimelineOf(view: View, history: FightHistory, ruleset: () => Ruleset): Stepwise<Timeline> {
  if (view === 'by-rules') return yield* stepwiseByRules(ruleset(), history);
  const unfolding = view === 'as-played' ? unfoldingAsPlayed(history) : unfoldingAsRuled(history);
  const moments: Moment[] = [];
  for (const moment of unfolding.moments) {
    moments.push(moment);
    yield;
  }
  return { start: unfolding.start, moments };
}

/** A step for people to read. Its `declaration` still has its prose and any secrets, for a viewer filter to take out. */
export interface StepView {
  readonly action: number;
  readonly type: string;
  readonly actor?: string;
  /** The round in which it was made. */
  readonly round: number;
  readonly standing: Standing;
  readonly because?: Finding;
  readonly headline: string;
  /** One chat-ready line. */
  readonly text: string;
  readonly declaration: Action;
  readonly dice: readonly Omit<DiceRolled, 'type'>[];
  /** The dice of the retracted action that this one redoes. */
  readonly redrawOf?: { readonly action: number; readonly dice: readonly Omit<DiceRolled, 'type'>[] };
  readonly values: Values;
  readonly arithmetic: readonly Working[];
  readonly changes: readonly { readonly fact: Fact; readonly text?: string }[];
  readonly findings: readonly Finding[];
  /** Absent where there is none. */
  readonly doubts?: readonly AskedDoubt[];
  readonly remarks: readonly Remark[];
}

export function viewStep(history: FightHistory, before: Fight, { step, fight }: Moment): StepView {
  const { number, action, standing, because, headline, workings, findings, remarks, facts } = step;
  const original = history.steps[number - 1] ?? step;
  const redone = redoneBy(history, original);
  const opened = preludeOf(step).findLast((fact) => fact.type === 'RoundStarted');
  return {
    action: number,
    type: action.type,
    actor: action.actor,
    round: opened?.round ?? before.round,
    standing,
    because,
    headline,
    text: chatLine(step, fight),
    declaration: { ...proseOf(original.action), ...action },
    dice: shownDice(standing === 'played' ? step : original),
    redrawOf: redone && { action: redone.number, dice: shownDice(redone) },
    values: valuesOf(step),
    arithmetic: workings,
    changes: facts.filter(({ type }) => type !== 'DiceRolled').map((fact) => ({ fact, text: tellFact(fight, fact) })),
    findings,
    doubts: step.doubts && openDoubtsOf(step, amendmentsOf(history.rulings).answers),
    remarks,
  };
}

function shownDice(step: Step): Omit<DiceRolled, 'type'>[] {
  return diceOf(step).map(({ type, ...dice }) => dice);
}

/** The retracted action of the same combatant, if this is their first since the ruling. */
function redoneBy({ rulings, steps }: FightHistory, { number, action: { actor } }: Step): Step | undefined {
  if (rulings.length === 0 || actor === undefined) return undefined;
  const rolled = (step: Step) => step.action.actor === actor && diceOf(step).length > 0;
  const previous = steps.slice(0, number - 1).findLast(rolled);
  const current = steps[number - 1];
  if (!previous || !current || !rolled(current)) return undefined;
  const { fates } = amendmentsOf(rulings.filter(({ after }) => after < number));
  return fates.get(previous.number) === 'retract' ? previous : undefined;
}
