import {
  act,
  combatantIn,
  entryOf,
  FightHistory,
  idLike,
  InputError,
  isData,
  open,
  parseFightFile,
  parseValues,
  problemAt,
  readAction,
  actionTypeOf,
  quoted,
  Registry,
  ruleId,
  spelledAs,
  suggestion,
  valuesOf,
  type Data,
  type Path,
  type Ruleset,
} from '#engine';
import type { BuiltGame } from '../build';
import type { ExampleText } from '../format/game';
import { shown } from '../formulas/formula';
import { refuse } from '../mistakes';
import { sceneOf } from '../order';

/** Plays a worked example as a record, and throws at the first thing that is not as it says. Gives the rules that it breaks. */
export function runExample({ ruleset, workshop }: BuiltGame, example: ExampleText, path: Path): string[] {
  const { combatants = [{ id: 'ash' }, { id: 'bo' }], options } = example;
  const entrants = combatants.map((one) => ({ sheet: ruleset.exampleSheet, ...one }));
  const history = within(path, () => {
    const { setup } = parseFightFile({ ruleset: ruleset.id, options, combatants: entrants }, new Registry([ruleset]));
    return new FightHistory(open(ruleset, setup));
  });
  const broken = example.actions.flatMap((given, index) =>
    playAction(ruleset, history, given, [...path, 'actions', index]),
  );

  const { fight } = history;
  const ids = fight.combatants.map(({ id }) => id);
  for (const [typed, facts] of Object.entries(example.after ?? {})) {
    const here = [...path, 'after', typed];
    const one = combatantIn(
      fight,
      idLike(ids, typed) ?? refuse(here, `${quoted(typed)} is not in this example. ${suggestion(ids, typed)}`),
    );
    for (const [name, expected] of Object.entries(facts)) {
      const actual =
        name === 'status'
          ? one.status
          : shown(workshop.scopes.fighter.find(name, [...here, name]).of(sceneOf(fight, one)));
      const said = { true: 'yes', false: 'no' }[expected] ?? expected.replace(/^-/, '−');
      if (!spelledAs([actual], said))
        refuse([...here, name], `The example expects ${expected}, and the rules give ${actual}.`);
    }
  }
  const winner = fight.result ? (fight.result.winner ?? 'draw') : 'nobody yet';
  if (example.winner !== undefined && !spelledAs([winner], example.winner))
    refuse([...path, 'winner'], `The example expects ${example.winner} to win, and the rules give ${winner}.`);
  return broken;
}

function playAction(
  ruleset: Ruleset,
  history: FightHistory,
  { expect = {}, breaks = [], ...given }: Data,
  path: Path,
): string[] {
  const judged = within(path, () => act(ruleset, history, readAction(ruleset, history, given), { mode: 'record' }));
  if ('refusal' in judged) refuse(path, judged.refusal.message);
  const { step } = judged;
  history.addStep(step, judged.fight);

  const expectedRules = [breaks].flat().map((rule) => ruleId(ruleset, String(rule)));
  const surprise = step.findings.find(({ rule }) => !expectedRules.includes(rule));
  if (surprise)
    refuse(path, `${surprise.message} If that is meant, add "breaks: ${surprise.rule.replace(`${ruleset.id}.`, '')}".`);
  const kept = expectedRules.find((rule) => !step.findings.some((finding) => finding.rule === rule));
  if (kept !== undefined) refuse([...path, 'breaks'], `The example expects a breach of ${kept}, and there is none.`);

  const here = [...path, 'expect'];
  if (!isData(expect)) refuse(here, 'Give values by name, as in "expect: { damage: 4 }".');
  const values = valuesOf(step);
  for (const [name, expected] of Object.entries(
    parseValues(actionTypeOf(ruleset, given)[1], expect, history.fight.combatants, here),
  )) {
    const [actual, why] = [entryOf(values, name), step.workings.find((each) => each.name === name)?.why];
    const given =
      actual === undefined
        ? 'the action never comes to it'
        : `the rules give ${shown(actual)}${why ? ` (${why})` : ''}`;
    if (actual !== expected)
      refuse([...here, name], `The example expects ${name} to be ${shown(expected)}, and ${given}.`);
  }
  return expectedRules;
}

/** The engine tells a problem by its place in a fight file, which here is part of a game file. */
function within<T>(path: Path, part: () => T): T {
  try {
    return part();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const prefix = problemAt(path, '').field;
    throw new InputError(
      error.problems.map(({ field, message }) => ({ field: field ? `${prefix}.${field}` : prefix, message })),
    );
  }
}
