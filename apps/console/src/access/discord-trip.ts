import { freshKey } from '../api/client';
import { Saved } from '../lib/saved';

const TRIP_MS = 15 * 60_000;

/** Kept for the whole browser, since on a phone Discord may send its answer to another tab. */
const begun = new Saved('discord-trip');

export interface Trip {
  /** The member who is linking their account. Without one, it is a sign-in. */
  readonly linking?: string | undefined;
  /** The page to end on. */
  readonly to: string;
}

export function leaveForDiscord(authorizeUrl: string, trip: Trip): void {
  const state = freshKey();
  begun.set(JSON.stringify({ ...trip, state, until: Date.now() + TRIP_MS }));
  location.assign(`${authorizeUrl}&state=${state}`);
}

/** The trip that this browser began with this `state`, once. Otherwise a link could sign its reader in as its sender. */
export function endTrip(state: string | null): Trip | undefined {
  const trip = JSON.parse(begun.get() ?? 'null') as (Trip & { state: string; until: number }) | null;
  if (trip?.state !== state || trip.until < Date.now()) return undefined;
  begun.set(null);
  return trip;
}
