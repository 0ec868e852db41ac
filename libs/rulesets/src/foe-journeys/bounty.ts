import { hasStatus, type Table } from '#engine';
import type { Fighter, FoeJourneys } from './game';
import { addToList, isListed } from './notes';

export const BOUNTY = 'bounty';

/** It is the attack that counts, whether it hits or not. */
export function weighBounty(table: Table<FoeJourneys>, target: Fighter): void {
  const { actor, fight, options } = table;
  const [ours, theirs] = [actor.sheet.level - options.bountyLevel, target.sheet.level - options.bountyLevel];
  if (actor.npc || target.npc || ours * theirs >= 0) return;
  if (fight.kind === 'sparring' && !table.reading('bountyInSpar')) return;

  if (ours < 0) addToList(table, target, 'provokedBy', actor.id);
  else if (!isListed(actor, 'provokedBy', target.id) && !hasStatus(actor, BOUNTY)) table.startStatus(actor, BOUNTY);
}
