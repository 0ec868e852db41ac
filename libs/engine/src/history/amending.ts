import { sameData, type Data } from '../data';
import { parseAction } from '../input/action';
import { type EntryContext, parseSheet } from '../input/combatant';
import { InputError } from '../input/input-error';
import { withoutProse, type Action, type Entrant } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import type { FightHistory } from './fight-history';
import { merged, patchBetween } from './patches';
import { amendmentsOf, reversedIn, type Amendment, type Amendments, type Change, type Decision } from './ruling';

type Amending = Extract<Change, { type: 'amend' | 'amend-sheet' }>;

export function actionUnder({ steps }: FightHistory, { actions }: Amendments, number: number): Amendment {
  const { declaration, values } = actions.get(number) ?? { declaration: steps[number - 1]?.action };
  if (!declaration) throw new Error(`There is no action ${number}.`);
  return { declaration: withoutProse(declaration), values };
}

export function sheetUnder(history: FightHistory, amendments: Amendments, combatant: string): Data {
  const entered = () => entrantsUnder(history, amendments).find(({ id }) => id === combatant);
  return amendments.sheets.get(combatant) ?? entered()?.sheet ?? {};
}

function entrantsUnder({ setup, steps }: FightHistory, { actions, fates }: Amendments): Entrant[] {
  const joins = steps.filter(({ number, action }) => (actions.get(number)?.declaration ?? action).combatant);
  const counts = ({ number }: { number: number }) => (fates.get(number) ?? 'correct') === 'correct';
  // Someone may have joined again after a join that staff undid.
  const inOrder = [...joins.filter(counts), ...joins.filter((step) => !counts(step))];
  const newcomers = inOrder.flatMap(
    ({ number, action }) => (actions.get(number)?.declaration ?? action).combatant ?? [],
  );
  return [...setup.combatants, ...newcomers];
}

export function patchedAction(action: Action, patch: Data, context: EntryContext): Action {
  return withoutProse(parseAction(merged(action, patch), context));
}

/**
 * An amendment is stored whole, so that it replays without a rule, and so it repeats the amendments before it. This
 * gives the sheets and actions that the last decision must restate, for those in force to hold their own fields alone.
 */
export function restatements(ruleset: Ruleset, history: FightHistory, decisions: readonly Decision[]): Change[] {
  const reversed = reversedIn(decisions);
  const inForce: Change[] = [];
  const alone = () => amendmentsOf([{ id: '', after: history.steps.length, changes: inForce }]);

  for (const [index, decision] of decisions.entries()) {
    if (reversed.has(decision.id)) continue;
    for (const [at, change] of decision.changes.entries()) {
      if (change.type !== 'amend' && change.type !== 'amend-sheet') {
        if ('action' in change) inForce.push(change);
      } else if (!change.restated) {
        const then = amendmentsOf([
          ...decisions.slice(0, index),
          { ...decision, changes: decision.changes.slice(0, at) },
        ]);
        inForce.push(refusingFor(decision, () => madeAgain(ruleset, history, change, [then, alone()])));
      }
    }
  }
  return differences(history, amendmentsOf(decisions), alone());
}

/** An amendment that was made under some amendments, as it would have been under others. */
function madeAgain(
  ruleset: Ruleset,
  history: FightHistory,
  change: Amending,
  [then, now]: readonly [Amendments, Amendments],
): Change {
  if (change.type === 'amend-sheet') {
    const [was, is] = [sheetUnder(history, then, change.combatant), sheetUnder(history, now, change.combatant)];
    if (sameData(was, is)) return change;
    return { ...change, sheet: parseSheet(ruleset, merged(is, patchBetween(was, change.sheet, change.reaffirmed))) };
  }
  const [was, is] = [actionUnder(history, then, change.action), actionUnder(history, now, change.action)];
  if (sameData(was, is)) return change;
  const { values: set = {}, ...patch } = patchBetween(fieldsOf(was), fieldsOf(change), change.reaffirmed);
  const setAgain = Object.entries(change.values ?? {}).filter(([name]) => Object.hasOwn(set as Data, name));
  const values = { ...is.values, ...Object.fromEntries(setAgain) };
  const declaration = patchedAction(is.declaration, patch, {
    ruleset,
    cast: entrantsUnder(history, now),
    fight: history.fight,
  });
  return { ...change, declaration, values: Object.keys(values).length > 0 ? values : undefined };
}

/** As a patch names them. */
export function fieldsOf({ declaration, values = {} }: Amendment): Data {
  return { ...declaration, values };
}

function refusingFor({ id }: Decision, make: () => Change): Change {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = id === '' ? 'This ruling amends' : `Reverse ruling ${id} too, since it amends`;
    throw InputError.at(['changes'], `${cause} what the reversal takes away (${error.message})`);
  }
}

function differences(history: FightHistory, stored: Amendments, due: Amendments): Change[] {
  const actions = [...stored.actions.keys()].flatMap((action): Change[] => {
    const amendment = actionUnder(history, due, action);
    const isRight = sameData(amendment, actionUnder(history, stored, action));
    return isRight ? [] : [{ type: 'amend', action, ...amendment, restated: true }];
  });
  const sheets = [...stored.sheets].flatMap(([combatant, was]): Change[] => {
    const sheet = sheetUnder(history, due, combatant);
    return sameData(sheet, was) ? [] : [{ type: 'amend-sheet', combatant, sheet, restated: true }];
  });
  return [...actions, ...sheets];
}
