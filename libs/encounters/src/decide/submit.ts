import type { Viewer } from '#access';
import type { Identity } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft } from '../events/catalogue';

type Fighter = Pick<Identity, 'owner' | 'side' | 'character'>;

export function notTheirFight(): Refusal {
  const message = 'You can submit only your own fights. Add your character to the fighters.';
  return new Refusal('forbidden', message, { rule: 'submission.not-a-party' });
}

/** Someone else's character on another side is what makes the fight wait for confirmation. */
export function requireOwnFight(fighters: readonly Fighter[], member: string): void {
  const ownSides = fighters.filter(({ owner }) => owner === member).map(({ side }) => side);
  if (ownSides.length === 0) throw notTheirFight();
  if (fighters.some(({ side, character }) => character !== undefined && !ownSides.includes(side))) return;
  const message = "A submitted fight needs an opponent: someone else's character, on a side where you have none.";
  throw new Refusal('invalid', message, { rule: 'submission.no-opponent' });
}

export function submissionDraft(fighters: readonly Fighter[], member: string): EncounterDraft {
  requireOwnFight(fighters, member);
  const owners = new Set(fighters.flatMap(({ owner }) => owner ?? []));
  return { type: 'LogSubmitted', data: { told: [...owners].filter((owner) => owner !== member) } };
}

/**
 * What an opponent confirms is the log. Were its players to play on with dice of their own word, one could win a fight
 * that was confirmed as unfinished, or probe the other's secrets.
 */
export const isLeftToStaff = ({ isSubmitted }: Encounter, viewer: Viewer): boolean => isSubmitted && !viewer.judges;

export function mayAddTo(encounter: Encounter, viewer: Viewer, type: string): boolean {
  return !isLeftToStaff(encounter, viewer) || type === 'post' || type === 'yield';
}
