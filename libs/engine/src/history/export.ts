import type { Data } from '../data';
import { MAIN } from '../fight/facts';
import { serverRollsOf, type Step } from '../judge/step';
import { proseOf, type Action, type Entrant, type Rolls } from '../rules/action';
import { engineVersionOf } from '../versions';
import type { FightHistory } from './fight-history';
import { amendmentsOf, type Amendments } from './ruling';
import { rulingsDuringPlay } from './timeline';

/**
 * The fight as played, as a fight file, with the server's dice as reported ones. It still has every secret and every
 * post. A file has no rulings, so those that play went on from are written into its actions, which keep their numbers.
 */
export function toFightFile(history: FightHistory): Data & { combatants: Entrant[]; actions: Action[] } {
  const { ruleset, version, definition, kind, options, combatants } = history.setup;
  const amendments = amendmentsOf(rulingsDuringPlay(history));
  const entering = (entrant: Entrant) => ({ ...entrant, sheet: amendments.sheets.get(entrant.id) ?? entrant.sheet });
  const actions = history.steps.map((step) => {
    const action = declarationOf(step, amendments);
    return action.combatant ? { ...action, combatant: entering(action.combatant) } : action;
  });
  const pins = { ruleset, rulesetVersion: version, engineVersion: engineVersionOf(history.setup) };
  return {
    format: 1,
    ...pins,
    kind,
    options,
    combatants: combatants.map(entering),
    actions,
    ...(definition && { definition }),
  };
}

function declarationOf(step: Step, { fates, actions }: Amendments): Action {
  const fate = fates.get(step.number);
  const { actor, text } = step.action;
  if (fate === 'void' || fate === 'retract') {
    const usedATurn = fate === 'void' && step.facts.some((fact) => fact.type === 'SlotSpent' && fact.slot === MAIN);
    return { type: usedATurn ? 'end-turn' : 'post', actor, text };
  }
  const amendment = actions.get(step.number);
  const action = { ...proseOf(step.action), ...(amendment?.declaration ?? step.action) };
  const serverRolls = serverRollsOf(step);
  return {
    ...action,
    ...(serverRolls && { rolls: { ...singly(serverRolls), ...action.rolls } }),
    ...(fate === 'correct' && { claims: amendment?.values }),
  };
}

function singly(rolls: Rolls): Rolls {
  const plain = (faces: Rolls[string]) =>
    typeof faces !== 'number' && faces.length === 1 ? (faces[0] ?? faces) : faces;
  return Object.fromEntries(Object.entries(rolls).map(([purpose, faces]) => [purpose, plain(faces)]));
}
