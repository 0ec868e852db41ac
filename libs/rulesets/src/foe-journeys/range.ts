import { distanceBetween, entryOf, type Stage, type Table } from '#engine';
import type { Fighter, FoeJourneys } from './game';
import { recall, remember } from './notes';

export function noteDistancesOnEntry(stage: Stage<FoeJourneys>, { id, at }: Fighter): void {
  if (!at) return;
  const { combatants } = stage.fight;
  const earlier = combatants.slice(
    0,
    combatants.findIndex((one) => one.id === id),
  );
  const distances = earlier.flatMap((one) => (one.at ? [[one.id, distanceBetween(at, one.at)] as const] : []));
  if (distances.length > 0) remember(stage, id, 'enteredAt', Object.fromEntries(distances));
}

/** Without positions, the first attack tells how far apart the fight began. Hand to hand, that is no distance at all. */
export function noteOpening(table: Table<FoeJourneys>, target: Fighter, inMelee: boolean): void {
  if (recall(table.fight, 'openedAt') !== undefined) return;
  remember(table, null, 'openedAt', table.distanceTo(target) ?? (inMelee ? 0 : 'unknown'));
}

export function rangePenalty(table: Table<FoeJourneys>, target: Fighter, inMelee: boolean): number {
  const { actor, fight, options } = table;
  if (fight.kind === 'pve' || actor.npc || target.npc) return 0;
  const now = table.distanceTo(target);
  if (now === undefined) {
    if (!inMelee) table.unchecked('range', `The distance to ${target.name} is not known, so no penalty was added.`);
    return 0;
  }
  if (now <= options.chatRange) return 0;

  table.unchecked('range', `Only staff can judge whether the roll was made within ${target.name}'s sight.`);
  const atFirst = distanceAtFirst(table, target);
  if (atFirst === 'unknown') {
    table.unchecked('range', 'How far apart the fight began is not known, so no penalty was added.');
    return 0;
  }
  // Whatever distance has been added since the fight began is free.
  const meters = Math.min(now, atFirst);
  const beyond = meters - table.reading('chatRange');
  if (beyond <= 0) return 0;
  const counts = table.reading('rangeCounts');
  const steps = (counts === 'whole-distance' ? meters : beyond) / options.rangeStep;
  return options.rangePenalty * (counts === 'started-steps-beyond' ? Math.ceil(steps) : Math.floor(steps));
}

function distanceAtFirst({ actor, fight }: Table<FoeJourneys>, target: Fighter): number | 'unknown' {
  const entered = entryOf(recall(actor, 'enteredAt'), target.id) ?? entryOf(recall(target, 'enteredAt'), actor.id);
  return entered ?? recall(fight, 'openedAt') ?? 'unknown';
}

/** For what is thrown or cast, and so has a limit. */
export function requireReach(table: Table<FoeJourneys>, target: Fighter, what: string, isRocket = false): void {
  const meters = table.distanceTo(target);
  const { throwRange } = table.options;
  if (meters === undefined) {
    return table.unchecked('explosive', `The distance to ${target.name} is not known, so reach was not checked.`);
  }
  const unlimited = () => isRocket && (target.npc || table.reading('rocketRangeOnPlayers') === 'unlimited');
  table.require(
    'explosive',
    meters <= throwRange || unlimited(),
    () => `${target.name} is ${meters} m away, and ${what} reaches ${throwRange} m.`,
  );
}
