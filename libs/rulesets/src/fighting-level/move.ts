import { combatantIn, distanceBetween, field, MAIN, type Declared, type Fight, type Table } from '#engine';
import { defineAction, type Fighter, type FightingLevel } from './game';
import { beginMoment, momentOf } from './moment';
import { isFinishingTheTurn, reflexDistance, spendSlot } from './period';

const fields = { to: field.point().optional().describe('Where the move ends. Without positions, give a distance.') };

type Move = Declared<typeof fields>;

export const move = defineAction({
  summary: 'Move: up to half your movement rate is free, on your turn or straight after your own defence.',
  verb: 'moves',
  timing: (action, fight) => (followsDefence(action, fight) || finishesPeriod(action, fight) ? 'interrupt' : 'turn'),
  afterTheEnd: 'idle',
  slots: (action, fight) => (isFullAction(action, fight) ? [MAIN] : []),
  fields,
  gmOnly: ({ actor, to }, fight) =>
    !to && combatantIn(fight, actor).at ? 'move someone who has a position without saying where to' : undefined,
  offers: (_fight, { at, sheet: { movementRate = 0 } }) =>
    [movementRate / 2, movementRate]
      .filter((distance) => distance > 0)
      .map((distance) => (at ? { to: [at[0] + distance, at[1]] } : { distance })),

  resolve(table, action) {
    const { actor } = table;
    const distance = lengthOf(actor, action);
    requireRate(table, distance);
    if (isFullAction(action, table.fight)) spendSlot(table, actor);
    else if (distance !== undefined) table.note(actor, 'moved', reflexDistance(actor) + distance);
    // The other's move after their defence may have crossed with this one.
    if (!isFinishingTheTurn(actor, table.fight)) beginMoment(table);
    table.record({ type: 'CombatantMoved', combatant: actor.id, to: action.to, distance });
  },
});

/** A stated distance may be longer than the straight line, but not shorter. */
function lengthOf({ at }: Fighter, { to, distance }: Move): number | undefined {
  return at && to ? Math.max(distanceBetween(at, to), distance ?? 0) : distance;
}

function isFullAction(action: Move, fight: Fight<FightingLevel>): boolean {
  const mover = combatantIn(fight, action.actor);
  const { movementRate = Infinity } = mover.sheet;
  const isLong = reflexDistance(mover) + (lengthOf(mover, action) ?? 0) > movementRate / 2;
  return isLong && fight.options.longMove === 'full-action';
}

function followsDefence(action: Move, fight: Fight<FightingLevel>): boolean {
  return momentOf(fight).defended === action.actor && !isFullAction(action, fight);
}

function finishesPeriod(action: Move, fight: Fight<FightingLevel>): boolean {
  return isFinishingTheTurn(combatantIn(fight, action.actor), fight) && !isFullAction(action, fight);
}

function requireRate(table: Table<FightingLevel>, distance: number | undefined): void {
  const { actor } = table;
  const { movementRate } = actor.sheet;
  if (distance === undefined || movementRate === undefined) {
    const unknown = distance === undefined ? 'distance' : 'movement rate';
    return table.unchecked('slots', `With no ${unknown} known, ${actor.name}'s move is taken to be a reflex.`);
  }
  const whole = reflexDistance(actor) + distance;
  table.require('slots', whole <= movementRate, () => `${actor.name} moves ${whole} at a rate of ${movementRate}.`);
  if (whole <= movementRate / 2) return;
  const { longMove } = table.options;
  table.announce(`${whole} is over half the movement rate of ${movementRate} [house rule longMove: ${longMove}]`);
}
