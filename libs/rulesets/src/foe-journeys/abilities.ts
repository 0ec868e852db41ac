import {
  countOf,
  field,
  findCombatant,
  hasStatus,
  inQuotes,
  isActive,
  MAIN,
  named,
  type Fight,
  type Table,
  type Timing,
} from '#engine';
import { gameHas } from '../versions';
import { bearsOnAttacks, needSkill, requireUsable, rollSkill, skillValues, startBoost, takeEffect } from './effects';
import type { Boost, BoostKind } from './effects';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { addToList, isListed, recall } from './notes';
import { restore, restoreValues } from './restoring';
import { stockOf, type Item, type Skill } from './sheet';
import { HIDDEN, requireDetected } from './stealth';
import { extraActions, isUnderWay, SCENE_PERK } from './turns';

const target = field.combatant().optional().describe('Who gets the HP or AP that it restores. By default, the user.');

export const useSkill = defineAction({
  summary: 'Use a skill by itself. Its bonuses hold for the attacks that follow it.',
  verb: ({ actor, skill, target }, fight) => usesVerb(sheetOf(fight, actor)?.skills, skill, target),
  timing: ({ actor, skill }, fight) => timingOf(fight, actor, named(sheetOf(fight, actor)?.skills ?? [], skill, fight)),
  slots: ({ actor, skill }, fight) =>
    named(sheetOf(fight, actor)?.skills ?? [], skill, fight)?.action === 'major' ? [MAIN, 'skill'] : ['skill'],
  fields: { skill: field.name(), target },
  friendly: true,
  rolls: { skill: 100 },
  values: { ...skillValues, ...restoreValues },
  modifies: ['skillNeeded'],
  offers: (_fight, { sheet }) => sheet.skills.map(({ name }) => ({ skill: name })),
  resolve(table, action) {
    const skill = needSkill(table, action.skill);
    const receiver = receiverOf(table, action.target);
    const works = rollSkill(table, skill);
    apply(table, 'skill', skill, receiver, works);
    if (!works && gameHas(table.fight, 'foe-journeys.failed-skill')) loseTheAttack(table, skill);
  },
});

export const usePerk = defineAction({
  summary: 'Use a perk. Its bonuses hold for the attacks that follow it.',
  verb: ({ actor, perk, target }, fight) => usesVerb(sheetOf(fight, actor)?.perks, perk, target),
  timing: ({ actor, perk }, fight) => timingOf(fight, actor, named(sheetOf(fight, actor)?.perks ?? [], perk, fight)),
  slots({ actor, perk }, fight) {
    const { action, oncePerScene } = named(sheetOf(fight, actor)?.perks ?? [], perk, fight) ?? {};
    return [action === 'major' ? MAIN : 'perk', ...(oncePerScene ? [SCENE_PERK] : [])];
  },
  fields: { perk: field.name(), target },
  friendly: true,
  values: restoreValues,
  offers: (_fight, { sheet }) => sheet.perks.map(({ name }) => ({ perk: name })),
  resolve(table, action) {
    const { actor } = table;
    const listed = named(actor.sheet.perks, action.perk, table.fight);
    const perk = table.need('actions', listed, () => `${actor.name} has no perk ${inQuotes(action.perk)}.`);
    const spent = isListed(actor, 'scenePerksUsed', perk.name);
    table.require('actions', !spent, () => `${actor.name} has used ${perk.name} in this scene already.`);
    requireUsable(table, perk);
    const receiver = receiverOf(table, action.target);
    if (perk.oncePerScene) addToList(table, actor, 'scenePerksUsed', perk.name);
    apply(table, 'perk', perk, receiver, true);
  },
});

export const useItem = defineAction({
  summary: 'Use a healing item, a chem or food.',
  verb: ({ actor, item, target }, fight) => usesVerb(sheetOf(fight, actor)?.items, item, target),
  timing: 'turn',
  slots({ actor, item }, fight) {
    const kind = named(sheetOf(fight, actor)?.items ?? [], item, fight)?.kind;
    return kind === 'chem' || (kind === 'food' && fight.options.foodTakes === 'minor') ? [kind] : [MAIN];
  },
  fields: { item: field.name(), target },
  friendly: true,
  values: restoreValues,
  offers(fight, actor) {
    const allies = fight.combatants.filter((one) => one.side === actor.side && one.id !== actor.id && isActive(one));
    return usableItems(actor).flatMap(({ name: item, kind }) => [
      { item },
      ...(kind === 'healing' ? allies.map(({ id }) => ({ item, target: id })) : []),
    ]);
  },
  resolve(table, action) {
    const { actor } = table;
    const listed = named(usableItems(actor), action.item, table.fight);
    const item = table.need(
      'actions',
      listed,
      () => `${actor.name} has no healing item, chem or food ${inQuotes(action.item)}.`,
    );
    const left = countOf(actor.resources, stockOf(item));
    table.require(
      item.kind === 'chem' ? 'actions' : 'recovery',
      left > 0,
      () => `${actor.name} has no ${item.name} left.`,
    );
    requireUsable(table, item);
    const receiver = receiverOf(table, action.target);
    if (item.kind === 'food') table.reading('foodTakes');
    table.spend(actor, stockOf(item), 1);
    apply(table, 'item', withOwnAmount(item), receiver, true);
  },
});

/** An item's `amount` as one of its effects. */
export function withOwnAmount(item: Item): Item {
  const { kind, amount, effects } = item;
  if (kind === 'healing') return { ...item, effects: { ...effects, heals: amount + (effects.heals ?? 0) } };
  if (kind === 'food') return { ...item, effects: { ...effects, restoresAp: amount + (effects.restoresAp ?? 0) } };
  return item;
}

function apply(table: Table<FoeJourneys>, kind: BoostKind, boost: Boost, receiver: Fighter, works: boolean): void {
  const { heals, restoresAp } = boost.effects;
  restore(table, receiver, boost.name, { hp: heals, ap: restoresAp, times: works ? 1 : 0 });
  if (!works) return;
  startBoost(table, kind, boost);
  takeEffect(table, boost);
}

/** An attack skill that fails takes its attack with it, whether or not the two were sent as one action. */
function loseTheAttack(table: Table<FoeJourneys>, { name, action, effects }: Skill): void {
  const { actor, fight } = table;
  const isStillToCome = fight.turn === actor.id && countOf(actor.spent, MAIN) <= extraActions(actor, 'major');
  if (action === 'major' || !bearsOnAttacks(effects) || !isStillToCome) return;
  table.record({ type: 'SlotSpent', combatant: actor.id, slot: MAIN });
  table.announce(`${name} has failed, and the attack is lost`);
}

function receiverOf(table: Table<FoeJourneys>, id: string | undefined): Fighter {
  const { actor } = table;
  if (id === undefined || id === actor.id) return actor;
  const receiver = table.who(id);
  table.require('core.out-of-fight', isActive(receiver), () => `${receiver.name} is out of the fight.`);
  if (receiver.side !== actor.side) requireDetected(table, receiver);
  return receiver;
}

/**
 * Hiding can come before initiative, and a claim to go first before the first turn. Neither then takes a slot,
 * which is why this holds only until it has worked: its other effects could be piled up for nothing.
 */
function timingOf(fight: Fight<FoeJourneys>, id: string, boost: Boost | undefined): Timing {
  const user = findCombatant(fight, id);
  if (!user || !boost) return 'turn';
  const hides = boost.effects.stealth && fight.order.length === 0 && !hasStatus(user, HIDDEN);
  const goesFirst = boost.effects.topOfOrder && !isUnderWay(fight) && !recall(user, 'onTop');
  return hides || goesFirst ? 'any-time' : 'turn';
}

function sheetOf(fight: Fight<FoeJourneys>, id: string) {
  return findCombatant(fight, id)?.sheet;
}

function usableItems({ sheet }: Fighter): Item[] {
  return sheet.items.filter(({ kind }) => kind !== 'explosive');
}

function usesVerb(
  onSheet: readonly { name: string }[] | undefined,
  name: string,
  receiver: string | undefined,
): string {
  return `uses ${named(onSheet ?? [], name) ? name : inQuotes(name)}${receiver === undefined ? '' : ' on'}`;
}
