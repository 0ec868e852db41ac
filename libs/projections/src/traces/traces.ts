import type { Database } from 'better-sqlite3';
import type { DisputeEvent } from '#disputes';
import { type Person, type RecordedEvent, streamOfEncounter } from '#encounters';
import { type Identity, lookOf } from '#engine';
import type { Commit } from '#event-store';
import { idOfStream, kindOfStream, type Projection, type ProjectionWriter } from '../runner';

const named = (look: string) => `name:${look}`;

function writer(database: Database): ProjectionWriter {
  const insert = database.prepare('INSERT OR IGNORE INTO traces VALUES (?, ?)');
  const found = new Map<string, { ids: Set<string | undefined>; names: Set<string | undefined> }>();
  return {
    apply({ stream: own, author, events }: Commit) {
      const stream = kindOfStream(own) === 'disputes' ? streamOfEncounter(idOfStream(own)) : own;
      const { ids, names } = found.get(stream) ?? { ids: new Set<string>(), names: new Set<string>() };
      const enter = (combatant?: Identity) => ids.add(combatant?.owner).add(combatant?.character);
      found.set(stream, { ids: ids.add(author), names });
      for (const { type, data } of events as readonly (RecordedEvent | DisputeEvent)[]) {
        if (type === 'CombatantEntered') enter(data.combatant);
        else if (type === 'ActionDeclared') enter(data.declaration.combatant);
        else if (type === 'LineQuoted' || type === 'LineCopied') names.add(data.speaker);
        else if (type === 'DisputeOpened' || type === 'DisputeAppealed') names.add(data.onBehalfOf);
      }
    },
    flush() {
      for (const [stream, { ids, names }] of found) {
        for (const id of ids) if (id) insert.run(id, stream);
        for (const name of names) if (name) insert.run(named(lookOf(name)), stream);
      }
      found.clear();
    },
  };
}

function reader(database: Database) {
  const find = database
    .prepare<[string], string>(
      'SELECT DISTINCT stream FROM traces WHERE who IN (SELECT value FROM json_each(?)) ORDER BY stream',
    )
    .pluck();
  return {
    /** The ids of the fights, with their disputes, and of the characters that may hold something of a person's. */
    of({ id, characters, names }: Person) {
      const streams = find.all(JSON.stringify([id, ...characters, ...[...names].map(named)]));
      const idsOf = (kind: string) => streams.filter((stream) => kindOfStream(stream) === kind).map(idOfStream);
      return { fights: idsOf('encounter'), characters: idsOf('character') };
    },
  };
}

/** Where each member, character and speaker appears, so that finding one person's words takes no pass over the log. */
export const traces: Projection<ReturnType<typeof reader>> = {
  name: 'traces',
  version: 1,
  streams: ['encounter', 'disputes', 'character'],
  schema: 'CREATE TABLE traces (who TEXT, stream TEXT, PRIMARY KEY (who, stream)) WITHOUT ROWID;',
  writer,
  reader,
};
