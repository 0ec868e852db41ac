import {
  combatantIn,
  findCombatant,
  hasPosted,
  isActive,
  MAIN,
  statusOf,
  z,
  type Action,
  type ActionRule,
  type Fight,
  type Table,
  type Varying,
} from '#engine';
import { gameHas } from '../versions';
import type { Fighter, Sonder } from './game';

export const BONUS = 'bonus';
export const REACTION = 'reaction';
export const PREPARED = 'prepared';

/** A reaction is made between turns, so its use is a status, which ends as its owner's next turn starts. */
const REACTED = 'reacted';

const SLOTS = { action: [MAIN], bonus: [BONUS], reaction: [REACTION], free: [] } as const;

const fields = {
  slot: z
    .enum(['action', 'bonus', 'reaction', 'free'])
    .optional()
    .describe("The GM's choice, in place of the usual one.")
    .meta({ gmOnly: true }),
  prepared: z.boolean().optional().describe('This is the action that was prepared, and its trigger has come.'),
};

type Budgeted = Action & z.output<z.ZodObject<typeof fields>>;

export function hasReaction(fighter: Fighter): boolean {
  return reactionsUsed(fighter) < (fighter.sheet.actionPool?.reactions ?? 1);
}

/** Lets an action be paid for in each of the game's ways: as usual, with a reaction, as prepared, or as the GM says. */
export function budgeted(rule: ActionRule<Sonder>): ActionRule<Sonder, Budgeted> {
  const slotsOf = (action: Budgeted, fight: Fight<Sonder>): readonly string[] => {
    if (isPrepared(action, fight)) return [];
    return action.slot ? SLOTS[action.slot] : settled(rule.slots ?? [], action, fight);
  };
  return {
    ...rule,
    fields: { ...rule.fields, ...fields },
    slots: slotsOf,
    timing(action, fight) {
      const outOfTurn = isPrepared(action, fight) || slotsOf(action, fight).includes(REACTION);
      return outOfTurn ? 'any-time' : settled(rule.timing, action, fight);
    },
    gmOnly: (action, fight) => (action.slot ? 'choose the slot of an action' : settled(rule.gmOnly, action, fight)),
    resolve(table, action) {
      if (isPrepared(action, table.fight)) usePrepared(table, action);
      else if (slotsOf(action, table.fight).includes(REACTION)) useReaction(table);
      if (action.slot) table.discretion('actions', `The GM made this ${action.type} take the slot: ${action.slot}.`);
      rule.resolve(table, action);
    },
  };
}

function settled<T extends string | readonly string[] | undefined>(
  setting: Varying<Sonder, Action, T>,
  action: Action,
  fight: Fight<Sonder>,
): T {
  return typeof setting === 'function' ? setting(action, fight) : setting;
}

/** A log seldom says so, and then it is taken to be the prepared action if it could not be its actor's turn. */
function isPrepared({ prepared, type, actor = '' }: Budgeted, fight: Fight<Sonder>): boolean {
  if (prepared !== undefined) return prepared;
  const fits = statusOf(combatantIn(fight, actor), PREPARED)?.details?.action === type;
  if (!fits || dueNext(fight) === actor) return false;
  // The turn stays with whoever prepared until the next one acts, and the trigger may be in no more than their post.
  const next = findCombatant(fight, dueNext(fight));
  return fight.turn !== actor || (gameHas(fight, 'sonder.prepared') && next !== undefined && hasPosted(fight, next));
}

function dueNext(fight: Fight<Sonder>): string | undefined {
  const holder = findCombatant(fight, fight.turn);
  if (!holder?.acted) return undefined;
  const following = [...fight.order.slice(holder.place + 1), ...fight.order];
  return following.find((id) => isActive(combatantIn(fight, id)));
}

function usePrepared(table: Table<Sonder>, { type }: Action): void {
  const { actor } = table;
  const fits = statusOf(actor, PREPARED)?.details?.action === type;
  if (!fits) table.reading('preparedLasts');
  table.require('prepare', fits, () => `${actor.name} has no ${type} prepared.`);
  table.endStatus(actor, PREPARED);
}

function useReaction(table: Table<Sonder>): void {
  const { actor } = table;
  table.require('core.action-spent', hasReaction(actor), () => `${actor.name} has no reaction left until their turn.`);
  table.startStatus(actor, REACTED, { turns: 1, at: 'start', details: { times: reactionsUsed(actor) + 1 } });
}

function reactionsUsed(fighter: Fighter): number {
  const reacted = statusOf(fighter, REACTED);
  return reacted ? Number(reacted.details?.times ?? 1) : 0;
}
