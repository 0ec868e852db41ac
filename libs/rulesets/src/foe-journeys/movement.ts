import { distanceBetween, field, hasStatus, z, type Declared, type Table } from '#engine';
import { coverOf, COVERS, enterCover, loseCover } from './cover';
import { defineAction, type Fighter, type FoeJourneys } from './game';
import { addToList, recall, remember, type Movement } from './notes';
import { RISING, thisTurn } from './statuses';
import { extraActions } from './turns';

const route = {
  to: field.point().optional(),
  meters: field.distance().optional().describe('The length of the way. By default, the straight line to "to".'),
  engaged: z
    .boolean()
    .default(true)
    .describe('No limit holds for someone whom no foe is attacking or closing on.')
    .meta({ gmOnly: true }),
};
type Route = Declared<typeof route>;

const gmsSay = ({ engaged }: { engaged: boolean }) => (engaged ? undefined : 'say that someone is not engaged');

export const move = defineAction({
  summary: 'Move, which leaves any cover. Movement can be split around an attack.',
  verb: 'moves',
  timing: 'turn',
  slots: ['movement'],
  afterTheEnd: 'idle',
  fields: {
    ...route,
    flanks: field.combatant().optional().describe('Whose cover the move gets round.').meta({ gmOnly: true }),
  },
  gmOnly: (action) => (action.flanks === undefined ? gmsSay(action) : 'say that a move flanks cover'),
  offers: ({ options }) => [{ meters: options.movementWhenShooting }, { meters: options.movement }],
  resolve(table, action) {
    const flanked = action.flanks === undefined ? undefined : table.who(action.flanks);
    if (flanked) table.require('cover', coverOf(flanked) !== undefined, () => `${flanked.name} is not in cover.`);
    travel(table, action);
    if (!flanked) return;
    addToList(table, flanked, 'flankedBy', action.actor);
    table.discretion('cover', `${table.actor.name} was taken to have flanked ${flanked.name}'s cover.`);
  },
});

export const takeCover = defineAction({
  summary: "Get behind cover, which ends this turn's movement.",
  verb: 'takes cover',
  timing: 'turn',
  slots: ['movement'],
  afterTheEnd: 'idle',
  fields: { cover: z.enum(COVERS).default('light'), ...route },
  gmOnly: gmsSay,
  offers: () => COVERS.map((cover) => ({ cover })),
  resolve(table, action) {
    travel(table, action, true);
    enterCover(table, table.actor, action.cover);
  },
});

export const getUp = defineAction({
  summary: "Get up after being knocked down. It costs this turn's movement.",
  verb: 'gets up',
  timing: 'turn',
  slots: ['movement'],
  afterTheEnd: 'idle',
  offers: (_fight, actor) => (hasStatus(actor, 'knocked-down') ? [{}] : []),
  resolve(table) {
    const { actor } = table;
    const movement = movementOf(table);
    table.need('status', hasStatus(actor, 'knocked-down') || undefined, () => `${actor.name} is not knocked down.`);
    table.require('movement', !hasStatus(actor, 'snared'), () => `${actor.name} is snared, and cannot get up.`);
    requireMovementLeft(table, movement);
    remember(table, actor, 'movement', { ...movement, usedUp: movement.usedUp + 1 });
    table.endStatus(actor, 'knocked-down');
    table.startStatus(actor, RISING, { turns: thisTurn(actor) });
  },
});

/** An attack from a distance shortens the turn's movement, whichever of the two comes first. */
export function standStillToShoot(table: Table<FoeJourneys>): void {
  const { actor, fight } = table;
  if (recall(actor, 'shotIn') === fight.round) return;
  const { meters } = movementOf(table);
  const most = allowance(table, true);
  // A move that was too long for any turn has been found already.
  const kept = meters <= most || meters > allowance(table, false);
  table.require('movement', kept, () => `${actor.name} has moved ${meters} m, and this attack allows ${most} m.`);
  remember(table, actor, 'shotIn', fight.round);
}

function travel(table: Table<FoeJourneys>, action: Route, usesItUp = false): void {
  const { actor, fight } = table;
  const movement = movementOf(table);
  const held = ['snared', 'knocked-down'].find((status) => hasStatus(actor, status));
  table.require('movement', !held, () => `${actor.name} is ${held?.replace('-', ' ')}, and cannot move.`);
  if (!held) requireMovementLeft(table, movement);

  const length = lengthOf(actor, action);
  const meters = Math.round((movement.meters + (action.engaged ? (length ?? 0) : 0)) * 100) / 100;
  const most = allowance(table, recall(actor, 'shotIn') === fight.round);
  const kept = meters <= most || meters === movement.meters;
  table.require('movement', kept, () => `${actor.name} moves ${meters} m in a turn that allows ${most} m.`);
  if (!action.engaged) table.discretion('movement', `${actor.name} was taken not to be engaged.`);
  else if (length === undefined) table.unchecked('movement', `How far ${actor.name} moved is not known.`);

  remember(table, actor, 'movement', { ...movement, meters, usedUp: movement.usedUp + Number(usesItUp) });
  loseCover(table, actor);
  // Cover that is taken with no route is cover within reach, so the position is still known.
  if (length === 0 || (usesItUp && length === undefined && !action.to)) return;
  table.record({ type: 'CombatantMoved', combatant: actor.id, to: action.to, distance: length });
}

/** No way is shorter than the straight line, whatever was said. */
function lengthOf({ at }: Fighter, { to, meters, distance }: Route): number | undefined {
  const stated = meters ?? distance;
  return at && to ? Math.max(distanceBetween(at, to), stated ?? 0) : stated;
}

function movementOf({ actor, fight: { round } }: Table<FoeJourneys>): Movement {
  const movement = recall(actor, 'movement');
  return movement?.round === round ? movement : { round, meters: 0, usedUp: 0 };
}

function requireMovementLeft(table: Table<FoeJourneys>, { usedUp }: Movement): void {
  const { actor } = table;
  const message = () => `${actor.name} has spent this turn's movement on taking cover or getting up.`;
  table.require('movement', usedUp <= extraActions(actor, 'movement'), message);
}

function allowance({ actor, options }: Table<FoeJourneys>, shooting: boolean): number {
  return (shooting ? options.movementWhenShooting : options.movement) * (1 + extraActions(actor, 'movement'));
}
