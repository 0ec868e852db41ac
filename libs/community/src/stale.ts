import { type Data, entryOf, sameData } from '#engine';
import { Refusal } from '#refusal';

/** A change may say what its sender last saw of the fields that it changes. Null is a field that was not set. */
export interface Seen {
  readonly was?: Data | undefined;
}

/** Refuses a change that would erase someone else's, and says what they made of it. */
export function requireAsSeen(present: object, { was = {} }: Seen): void {
  const moved = Object.entries(was)
    .map(([field, seen]) => ({ field, seen, value: entryOf(present as Data, field) ?? null }))
    .filter(({ seen, value }) => !sameData(seen, value));
  if (moved.length === 0) return;
  const fields = moved.map(({ field }) => field).join(', ');
  throw new Refusal('stale', `Someone else has changed this since you read it: ${fields}. Nothing was saved.`, {
    rule: 'settings.changed',
    present: Object.fromEntries(moved.map(({ field, value }) => [field, value])),
  });
}
