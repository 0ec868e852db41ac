import { type Path, type RawEvent, readEvent } from '#evidence';
import type { Encounter } from '../encounter';
import { actionOf, type RecordedEvent } from '../events/catalogue';
import type { ViewedFight } from './viewed-fight';

export interface EventView {
  readonly revision: number;
  readonly type: string;
  /** The action that it belongs to or is about. */
  readonly action: number | null;
  readonly data: unknown;
  readonly hash: string;
  readonly author: string;
  readonly time: string;
  /** What has been left out of `data` for this viewer. */
  readonly withheld?: readonly Path[];
}

export interface EventPage {
  readonly events: readonly EventView[];
  /** The `after` of the next page, or null at the end. */
  readonly next: number | null;
}

/** Whether an event is part of a whole command. What was stored of an abandoned one is in the chain, but never counts. */
export function counts({ snapshots }: Encounter, revision: number): boolean {
  let [low, high] = [0, snapshots.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((snapshots[middle]?.revision ?? revision) < revision) low = middle + 1;
    else high = middle;
  }
  const snapshot = snapshots[low];
  return snapshot !== undefined && snapshot.from <= revision && revision <= snapshot.revision;
}

/** The stream's hashes were checked when it was folded, which is also what gives its events their types. */
export const recorded = (raw: RawEvent) => readEvent(raw) as RecordedEvent;

export function viewEvents({ encounter, filter, head }: ViewedFight, page: readonly RawEvent[]): EventPage {
  const events = page
    .filter(({ revision }) => counts(encounter, revision))
    .map((raw): EventView => {
      const event = recorded(raw);
      const { data, withheld } = filter.dataOf(event);
      const { revision, type, hash, envelope } = event;
      const view = {
        revision,
        type,
        action: actionOf(event),
        data,
        hash,
        author: envelope.author,
        time: envelope.time,
      };
      return withheld.length > 0 ? { ...view, withheld } : view;
    });
  const last = page.at(-1)?.revision ?? head.revision;
  return { events, next: last < head.revision ? last : null };
}
