import type { Data } from '../data';
import type { Combatant, Fight } from '../fight/fight';
import { foesOf, isActive } from '../fight/queries';
import { actionSchemaOf } from '../input/action';
import { judge } from '../judge/judge';
import type { JudgeContext, Dice } from '../judge/judging';
import type { Finding } from '../judge/step';
import type { Action } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import { type ActionRule, type Ruleset, settingOf } from '../rules/ruleset';
import { contextFor, type Knows, type Standpoint } from './asker';

/** A type of action that someone may take now. */
export interface Move {
  /** Absent for the GM's own actions. */
  readonly actor?: string;
  readonly type: string;
  /** Ways of sending it that would be accepted, the most usual first. Others may be too. */
  readonly examples: readonly Action[];
}

const MOST_EXAMPLES = 100;

/** Refusals that would be the same whoever the target is. */
const ABOUT_THE_ACTOR = ['core.turn', 'core.initiative', 'core.result'];

// No refusal depends on a die, so any faces will do.
const anyFaces: Dice = ({ count }) => Array.from({ length: count }, () => 1);

/** Who may do what now, as far as the asker can know. */
export function movesOf(ruleset: Ruleset, history: Standpoint, knows: Knows): Move[] {
  const { fight, steps, suspendedFrom } = history;
  if (fight.result || suspendedFrom !== undefined) return [{ type: 'post', examples: [] }];
  const context = contextFor(ruleset, history, knows);
  const rules = Object.entries(actionRulesOf(ruleset));

  const personal = fight.combatants.filter(isActive).flatMap((actor) =>
    rules.flatMap(([type, rule]) => {
      const examples = rule.impersonal ? [] : legalExamples(context, fight, steps.length + 1, actor, [type, rule]);
      return examples.length > 0 ? [{ actor: actor.id, type, examples }] : [];
    }),
  );
  const open = ([, rule]: (typeof rules)[number]) => rule.timing === 'interrupt' || fight.awaiting.length === 0;
  // One that has fields cannot be tried until they are filled in.
  const fits = ([type, rule]: (typeof rules)[number]) =>
    rule.fields !== undefined || !refusalOf(context, fight, steps.length + 1, { type });
  const gms = rules.filter((entry) => entry[1].impersonal && open(entry) && fits(entry));
  return [...personal, ...gms.map(([type]) => ({ type, examples: [] }))];
}

export function legalExamples(
  context: JudgeContext,
  fight: Fight,
  number: number,
  actor: Combatant,
  [type, rule]: readonly [string, ActionRule],
): Action[] {
  const examples: Action[] = [];
  // Most of a crowd is out of turn, and would otherwise be told so for every target and every weapon.
  const outOfTurn = new Set<string | undefined>();
  for (const fields of rule.offers?.(fight, actor) ?? usualOffers(rule, fight, actor)) {
    const action = actionSchemaOf(type, rule).parse({ type, actor: actor.id, ...fields }) as unknown as Action;
    const turn = turnNeededBy(action, rule, fight);
    if (outOfTurn.has(turn)) continue;
    const refusal = refusalOf(context, fight, number, action);
    if (turn !== undefined && refusal && ABOUT_THE_ACTOR.includes(refusal.rule)) outOfTurn.add(turn);
    if (!refusal) examples.push(action);
    if (examples.length === MOST_EXAMPLES || (refusal && !rule.offers && ABOUT_THE_ACTOR.includes(refusal.rule))) break;
  }
  return examples;
}

/** The slots of a turn that an action takes, if it needs one. Its place in the order depends on nothing else in it. */
function turnNeededBy(action: Action, { timing, slots = [] }: ActionRule, fight: Fight): string | undefined {
  return settingOf(timing, action, fight) === 'turn' ? settingOf(slots, action, fight).join() : undefined;
}

function refusalOf(context: JudgeContext, fight: Fight, number: number, action: Action): Finding | undefined {
  const judged = judge(context, fight, number, action, { mode: 'enforce', dice: anyFaces, quiet: true });
  return 'refusal' in judged ? judged.refusal : undefined;
}

function usualOffers({ fields }: ActionRule, fight: Fight, actor: Combatant): readonly Data[] {
  return fields && 'target' in fields ? foesOf(fight, actor).map(({ id }) => ({ target: id })) : [{}];
}
