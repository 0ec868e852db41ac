import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { RecordedEvent } from '#encounters';
import { endsARun } from '#event-store';
import { idOfStream, type Projection } from '../runner';
import { OpenTracker, type Tracker } from './tracker';

export type { Tracker };

export interface TrackerQueries {
  of(encounter: string): Tracker | undefined;
}

function queries(database: Database): TrackerQueries {
  const get = database.prepare<[string], string>('SELECT tracker FROM trackers WHERE encounter = ?').pluck();
  return {
    of(encounter) {
      const text = get.get(encounter);
      return text === undefined ? undefined : (JSON.parse(text) as Tracker);
    },
  };
}

/** Combatant state, turn order and wound tallies. They are read together, so each fight has one row. */
export const trackers: Projection<TrackerQueries> = {
  name: 'trackers',
  version: 1,
  streams: ['encounter'],
  schema: 'CREATE TABLE trackers (encounter TEXT PRIMARY KEY, tracker TEXT NOT NULL)',
  reader: queries,

  writer(database) {
    const stored = queries(database);
    const put = database.prepare(
      'INSERT INTO trackers VALUES (?, ?) ON CONFLICT DO UPDATE SET tracker = excluded.tracker',
    );
    const recent = new LRUCache<string, OpenTracker>({ max: 500 });
    const changed = new Map<string, OpenTracker>();

    function load(stream: string, author: string): OpenTracker {
      const tracker = stored.of(idOfStream(stream));
      return tracker ? OpenTracker.resuming(tracker) : OpenTracker.openedBy(author);
    }

    return {
      *apply({ stream, author, events }) {
        const open = changed.get(stream) ?? recent.get(stream) ?? load(stream, author);
        changed.set(stream, open);
        for (const event of events as readonly RecordedEvent[]) {
          open.apply(event);
          if (endsARun(event.envelope.index)) yield;
        }
      },
      flush() {
        for (const [stream, open] of changed) {
          put.run(idOfStream(stream), JSON.stringify(open.tracker));
          recent.set(stream, open);
        }
        changed.clear();
      },
    };
  },
};
