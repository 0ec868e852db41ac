import { isActive, type Awaited, type Stage, type Table, type Who } from '#engine';
import type { Blow, FightingLevel } from './game';
import { addToMoment } from './moment';
import { slotsLeft } from './period';

const RESPONSES = ['defend', 'take'];

export function blowOf({ details }: Awaited): Blow {
  return details as Blow;
}

/** Sends the actor's hit at a target, who gets to answer it if they can. */
export function deliver(table: Table<FightingLevel>, blow: Blow, to: Who): void {
  const target = table.who(to);
  if (!isActive(target)) return;
  if (slotsLeft(target) > 0 || (blow.form === 'special' && table.reading('saveIsFree'))) {
    return table.awaitResponse(target, { responses: RESPONSES, required: false, details: blow });
  }
  table.announce(`${target.name} has no slot left to defend with`);
  land(table, blow, table.actor.id, target);
  const hpLost = (target.hp ?? 0) - (table.who(target).hp ?? 0);
  addToMoment(table, { landed: { by: table.actor.id, on: target.id, blow, hpLost } });
}

export function deliverInDoubt(table: Table<FightingLevel>, blow: Blow, to: Who): void {
  if (!isActive(table.who(to))) return;
  table.awaitResponse(to, { responses: RESPONSES, required: false, details: { ...blow, inDoubt: true } });
}

export function land(stage: Stage<FightingLevel>, blow: Blow, by: string, on: Who, cause = blow.attack): void {
  stage.hurt(on, blow.damage, { by, cause });
  if (blow.status !== undefined) stage.startStatus(on, blow.status, { turns: blow.duration, source: by });
}

export function landUndefended(stage: Stage<FightingLevel>, awaited: Awaited): void {
  const blow = blowOf(awaited);
  if (!blow.inDoubt) land(stage, blow, awaited.by, awaited.from);
}
