import { z } from 'zod';
import { countOf } from '../data';
import type { Combatant, Game, Presence } from '../fight/fight';
import { combatantIn } from '../fight/queries';
import { combatantSchema } from '../input/combatant';
import { field } from '../input/fields';
import { spelledAs } from '../input/names';
import { actionsOf, type ActionRule, type Declared, type Ruleset } from './ruleset';
import type { Table } from './table';

const defineAction = actionsOf<Game>();

const endTurn = defineAction({
  summary: 'End your turn, or let it go by.',
  verb: 'ends the turn',
  timing: 'turn',
  afterTheEnd: 'idle',
  // Giving up the turn is all that this action does, and so even a void one does it.
  pay: (table) => table.endTurn(),
  resolve: () => undefined,
});

const post = defineAction({
  summary: 'Role-play text alone. It changes nothing, and may follow the end.',
  verb: 'posts',
  timing: 'interrupt',
  impersonal: true,
  resolve: () => undefined,
});

const yieldFight = defineAction({
  summary: 'Give up, and leave the fight.',
  verb: 'yields',
  timing: 'interrupt',
  afterTheEnd: ({ actor }, fight) => (combatantIn(fight, actor).side === fight.result?.winner ? undefined : 'idle'),
  resolve: (table, { actor }) => table.record({ type: 'CombatantYielded', combatant: actor }),
});

/** The engine itself brings in whoever an action's `combatant` names. A game may extend this to add conditions. */
const join = defineAction({
  summary: 'Bring another combatant into the fight.',
  verb: 'A combatant joins',
  timing: 'any-time',
  impersonal: true,
  gmOnly: 'bring in a combatant',
  fields: { combatant: combatantSchema },
  resolve: () => undefined,
});

const end = defineAction({
  summary: 'End the fight with an agreed or called result.',
  verb: 'The fight is called',
  timing: 'interrupt',
  impersonal: true,
  gmOnly: 'end the fight',
  fields: {
    winner: field.side().optional().describe('Leave it out for a draw.'),
    draw: z.literal(true).optional(),
    reason: field.prose().optional(),
  },
  afterTheEnd: ({ winner = null }, { result }) => (winner === result?.winner ? 'idle' : undefined),
  resolve(table, { winner, draw }) {
    table.need('core.result', winner !== undefined && draw ? undefined : true, () => 'A draw has no winner.');
    table.discretion('core.discretion', 'The result was agreed or called.');
    if (!table.fight.result) table.record({ type: 'FightEnded', winner: winner ?? null, how: 'called' });
  },
});

const adjustment = {
  target: field.combatant(),
  hp: field.integer().optional().describe('Hit points to add or, if negative, to take away.'),
  resource: field.label().optional(),
  by: field.integer().optional().describe('How much of the resource to add or take away.'),
  startStatus: field.label().optional(),
  turns: field.count(1_000).optional().describe("How many of the target's turns the new status lasts."),
  endStatus: field.label().optional(),
  status: z.enum(['active', 'down', 'fled']).optional().describe('Put them out of the fight, or back into it.'),
  reason: field.prose().min(1),
};

const adjust = defineAction({
  summary: "As the GM, change someone's health, a resource or a status.",
  verb: 'The GM adjusts',
  timing: 'interrupt',
  impersonal: true,
  friendly: true,
  gmOnly: 'adjust a combatant',
  fields: adjustment,
  afterTheEnd(action, fight) {
    const target = combatantIn(fight, action.target);
    return target.status !== 'active' && presenceAfter(target, action) === 'active' ? 'resumes' : 'counts';
  },
  offers: (fight) => fight.combatants.map(({ id }) => ({ target: id, reason: 'GM call' })),
  resolve(table, action) {
    const target = table.who(action.target);
    adjustNumbers(table, target, action);
    if (action.endStatus !== undefined) {
      const statuses = target.statuses.map(({ name }) => name);
      table.endStatus(target, spelledAs(statuses, action.endStatus, table.fight) ?? action.endStatus);
    }
    if (action.startStatus !== undefined) {
      table.startStatus(target, action.startStatus.toLowerCase().replace(/\s+/g, '-'), { turns: action.turns });
    }
    const status = presenceAfter(target, action);
    if (status !== target.status && status !== 'yielded') table.record({ type: CHANGES[status], combatant: target.id });
    table.discretion('core.discretion', `The GM adjusted ${target.name}.`);
  },
});

const CHANGES = { active: 'CombatantRose', down: 'CombatantFell', fled: 'CombatantFled' } as const;

function presenceAfter(target: Combatant, { status, hp = 0 }: Declared<typeof adjustment>): Presence {
  return status ?? (target.status === 'down' && hp > 0 ? 'active' : target.status);
}

function adjustNumbers(table: Table, target: Combatant, { hp = 0, resource, by = 0 }: Declared<typeof adjustment>) {
  if (hp !== 0 && target.hp === null) table.warn('core.discretion', 'This game has no hit points to adjust.');
  if (hp < 0) table.hurt(target, -hp, { cause: 'GM' });
  if (hp > 0) table.heal(target, hp, 'GM');
  if (resource === undefined) return;
  const name = spelledAs(Object.keys(target.resources), resource, table.fight) ?? resource;
  if (by < 0) table.spend(target, name, Math.min(-by, countOf(target.resources, name)));
  if (by > 0) table.gain(target, name, by);
}

export const COMMON_ACTIONS = { 'end-turn': endTurn, post, yield: yieldFight, join, end, adjust };

const allActions = new WeakMap<Ruleset, Readonly<Record<string, ActionRule>>>();

/** A game's own actions, then the common ones that it has not replaced. */
export function actionRulesOf(ruleset: Ruleset): Readonly<Record<string, ActionRule>> {
  let rules = allActions.get(ruleset);
  if (!rules) allActions.set(ruleset, (rules = { ...ruleset.actions, ...COMMON_ACTIONS, ...ruleset.actions }));
  return rules;
}
