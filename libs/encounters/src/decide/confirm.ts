import type { Viewer } from '#access';
import type { Action } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft } from '../events/catalogue';

/**
 * A fight that one of its parties entered, and that touches someone else's character, is only their word until it is
 * confirmed. It is `held` meanwhile, unless it was stored without `openedByParty`: then it is only `unconfirmed`.
 */
export type Confirmation = 'not-needed' | 'held' | 'unconfirmed' | 'confirmed';

interface AsEntered {
  readonly openedBy: string;
  readonly openedByParty?: boolean | undefined;
  readonly isConfirmed: boolean;
  readonly cast: readonly { readonly owner?: string | null; readonly character?: string | null }[];
}

export function confirmationOf({ openedBy, openedByParty, isConfirmed, cast }: AsEntered): Confirmation {
  if (isConfirmed) return 'confirmed';
  const isParty = openedByParty === true || cast.some(({ owner }) => owner === openedBy);
  if (!isParty || !cast.some(({ owner, character }) => character && owner !== openedBy)) return 'not-needed';
  return openedByParty === undefined ? 'unconfirmed' : 'held';
}

export function confirmationIn({ openedBy, opened, isConfirmed, combatants }: Encounter): Confirmation {
  return confirmationOf({ openedBy, openedByParty: opened.openedByParty, isConfirmed, cast: combatants });
}

export const awaitsConfirmation = (state: Confirmation): boolean => state === 'held' || state === 'unconfirmed';

export function decideConfirmation(encounter: Encounter, viewer: Viewer): EncounterDraft[] {
  if (!viewer.vouches) {
    const message = 'Only an opponent of whoever entered this fight, or staff who are not in it, may confirm it.';
    throw new Refusal('forbidden', message, { rule: 'staff.own-fight' });
  }
  return awaitsConfirmation(confirmationIn(encounter)) ? [{ type: 'EncounterConfirmed', data: {} }] : [];
}

/** An opponent who fights in a live fight has agreed to it. A post may be a protest, and so says nothing. */
export function confirmationByPlay(encounter: Encounter, viewer: Viewer, { type }: Action): EncounterDraft[] {
  const fights = type !== 'post' && !encounter.opened.imported && !encounter.result && viewer.plays;
  return fights && viewer.vouches ? decideConfirmation(encounter, viewer) : [];
}
