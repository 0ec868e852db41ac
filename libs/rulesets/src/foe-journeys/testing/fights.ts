import { act, oddsOf, readAction } from '#engine';
import { recorded } from '../../testing/rule-cases';
import { foeJourneys } from '..';

/** 10 HP, needs 40 and deals 1 against its like. */
export const sheet = (more = {}) => ({ level: 20, weaponTier: 3, armorTier: 3, ...more });

/**
 * A fight between those named, each given as what their sheet changes and, under `is`, what their entry does.
 * They roll initiative in the order given, so a duel's own actions start at number 3.
 */
export function fight(cast: Record<string, { is?: object; [field: string]: unknown }>, actions: object[], file = {}) {
  const rolls = Object.keys(cast).map((id, place) => initiative(id, 90 - 10 * place));
  return beforeInitiative(cast, [...rolls, ...actions], file);
}

export function beforeInitiative(cast: Parameters<typeof fight>[0], actions: object[], file = {}) {
  const combatants = Object.entries(cast).map(([id, { is, ...more }]) => ({ id, sheet: sheet(more), ...is }));
  return { combatants, actions, ...file };
}

export const duel = (ash, bo, actions, file = {}) => fight({ ash, bo }, actions, file);

export const does = (actor, type, more = {}) => ({ type, actor, ...more });
export const initiative = (actor, roll) => does(actor, 'initiative', { rolls: { initiative: roll } });
export const attack = (actor, target, hit, more = {}) => does(actor, 'attack', { target, rolls: { hit }, ...more });
export const ash = (hit, more = {}) => attack('ash', 'bo', hit, more);
export const bo = (hit, more = {}) => attack('bo', 'ash', hit, more);
export const pass = (actor) => does(actor, 'end-turn');
export const joins = (id, entry = {}, more = {}) => ({
  type: 'join',
  combatant: { id, sheet: sheet(), ...entry },
  ...more,
});
export const quietRounds = (count) => Array.from({ length: count }, () => [ash(1), bo(1)]).flat();

/** A sheet with one skill, Trick, which costs 2 of its 6 AP and works on 50. */
export const skilled = (effects, more = {}) => ({
  ap: 6,
  skills: [{ name: 'Trick', ap: 2, needed: 50, effects, ...more }],
});
export const trick = (hit, more = {}) => ash(hit, { skill: 'Trick', rolls: { skill: 50, hit }, ...more });

export const state = (combatants, more = {}) => ({ asPlayed: { combatants, ...more } });

export function oddsAfter(file: object, input: object) {
  const history = recorded(foeJourneys, file);
  const odds = oddsOf(foeJourneys, history, { action: readAction(foeJourneys, history, input), knows: () => true });
  if ('refusal' in odds) throw new Error(odds.refusal.message);
  return odds;
}

export function stepAfter(file: object, input: object, face: number) {
  const history = recorded(foeJourneys, file);
  const judged = act(foeJourneys, history, readAction(foeJourneys, history, input), {
    mode: 'enforce',
    dice: () => [face],
  });
  if ('refusal' in judged) throw new Error(judged.refusal.message);
  return judged;
}
