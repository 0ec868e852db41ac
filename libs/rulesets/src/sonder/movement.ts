import {
  combatantIn,
  distanceBetween,
  field,
  foesOf,
  hasStatus,
  MAIN,
  type Data,
  type Declared,
  type Fight,
  type Table,
} from '#engine';
import { escapeIfUnchased, FLEEING, GRAPPLED } from './flight';
import { defineAction, type Fighter, type Sonder } from './game';
import { step, toHundredths } from './geometry';
import { weaponsHeldBy } from './hands';
import { recall, remember } from './notes';
import { isRanged, WEAPONS, type WeaponName } from './weapons';

export const DISENGAGED = 'disengaged';
const DASHING = 'dashing';

const FOR_A_ROUND = { turns: 1, at: 'start' } as const;

const fields = { to: field.point().optional().describe('Where the move ends. Without positions, give a distance.') };

type Going = Declared<typeof fields>;

export const move = defineAction({
  summary: "Use some of this turn's movement.",
  verb: 'moves',
  timing: 'turn',
  slots: [],
  afterTheEnd: 'idle',
  fields,
  gmOnly: losesPosition,
  offers: waysToMove,
  resolve: go,
});

export const dash = defineAction({
  summary: 'Double your movement for the round.',
  verb: 'dashes',
  timing: 'turn',
  slots: [MAIN],
  fields,
  gmOnly: losesPosition,
  resolve(table, action) {
    const { actor, options } = table;
    const last = recall(actor, 'dashed');
    const run = last && actor.turns - last.turn <= 1 ? last.run + actor.turns - last.turn : 1;
    table.require('dash', run <= options.dashesInARow, () => `${actor.name} dashes on ${run} turns in a row.`);
    remember(table, actor, 'dashed', { turn: actor.turns, run });
    table.startStatus(actor, DASHING, FOR_A_ROUND);
    goIfStated(table, action);
  },
});

export const disengage = defineAction({
  summary: 'Draw no opportunity attacks for a round.',
  verb: 'disengages',
  timing: 'turn',
  slots: [MAIN],
  fields,
  gmOnly: losesPosition,
  resolve(table, action) {
    table.startStatus(table.actor, DISENGAGED, FOR_A_ROUND);
    goIfStated(table, action);
  },
});

export const flee = defineAction({
  summary: 'Run from the fight. You are gone as your next turn starts, unless a pursuer catches up.',
  verb: 'flees',
  timing: 'turn',
  slots: [MAIN],
  fields,
  gmOnly: losesPosition,
  resolve(table, action) {
    const { actor } = table;
    requireUnheld(table);
    goIfStated(table, action);
    table.startStatus(actor, FLEEING);
    escapeIfUnchased(table, actor);
  },
});

export function requireUnheld(table: Table<Sonder>): void {
  const { actor } = table;
  table.require('grapple', !hasStatus(actor, GRAPPLED), () => `${actor.name} is grappled, and cannot move.`);
}

export function meleeWeaponOf(fighter: Fighter): WeaponName {
  return weaponsHeldBy(fighter).find((weapon) => !isRanged(weapon)) ?? 'fists';
}

/** Those out of whose reach someone has just moved. */
export function leftBehindBy(fighter: Fighter): readonly string[] {
  return recall(fighter, 'left') ?? [];
}

function losesPosition({ type, actor, to, distance }: Going, fight: Fight<Sonder>): string | undefined {
  const lost = !to && (type === 'move' || distance !== undefined) && combatantIn(fight, actor).at !== null;
  return lost ? 'move someone who has a position without saying where to' : undefined;
}

function goIfStated(table: Table<Sonder>, action: Going): void {
  if (action.to !== undefined || action.distance !== undefined) go(table, action);
}

function go(table: Table<Sonder>, { to, distance: stated }: Going): void {
  const { actor, fight } = table;
  const { at } = actor;
  // A stated distance may be longer than the straight line, but not shorter.
  const distance = at && to ? Math.max(distanceBetween(at, to), stated ?? 0) : stated;
  requireUnheld(table);
  if (distance === undefined) table.unchecked('actions', `It is not known how far ${actor.name} moves.`);
  else {
    const [moved, most] = [toHundredths(movedBy(actor) + distance), allowanceOf(fight, actor)];
    const rule = hasStatus(actor, DASHING) ? 'dash' : 'actions';
    table.require(rule, moved <= most, () => `${actor.name} moves ${moved} blocks this turn, and has ${most}.`);
    remember(table, actor, 'moved', moved);
  }

  const left = foesOf(fight, actor).filter((foe) => {
    const { reach } = WEAPONS[meleeWeaponOf(foe)];
    return at && to && foe.at && distanceBetween(foe.at, at) <= reach && distanceBetween(foe.at, to) > reach;
  });
  if (left.length > 0) remember(table, actor, 'left', [...leftBehindBy(actor), ...left.map(({ id }) => id)]);
  table.record({ type: 'CombatantMoved', combatant: actor.id, to, distance });
}

function movedBy(fighter: Fighter): number {
  return recall(fighter, 'moved') ?? 0;
}

function allowanceOf({ options }: Fight<Sonder>, fighter: Fighter): number {
  return (fighter.sheet.speed ?? options.speed) * (hasStatus(fighter, DASHING) ? 2 : 1);
}

/** Towards each foe and away from them, with what movement is left. */
function waysToMove(fight: Fight<Sonder>, actor: Fighter): Data[] {
  const { at } = actor;
  const left = toHundredths(allowanceOf(fight, actor) - (fight.turn === actor.id ? movedBy(actor) : 0));
  if (left < 1) return [];
  if (!at) return [{ distance: left }];
  // Rounding a destination can lengthen the way to it by a hair.
  const most = left - 0.02;
  return foesOf(fight, actor).flatMap((foe) => {
    const there = foe.at;
    if (!there) return [];
    const steps = [Math.min(most, distanceBetween(at, there) - 0.98), -most].filter((each) => Math.abs(each) >= 0.1);
    return steps.flatMap((each) => {
      const to = step(at, there, each);
      return to ? [{ to }] : [];
    });
  });
}
