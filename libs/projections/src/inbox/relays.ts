import type { RelayChoice, RelayEvent } from '#community';
import type { Commit } from '#event-store';
import { idOfStream, type Projection } from '../runner';
import { firstNoticeIdAt } from './postbox';

export interface Relay {
  readonly member: string;
  readonly network: string;
  readonly choice: RelayChoice;
  /** The last item of their inbox that has been dealt with. */
  readonly cursor: string;
}

export interface StirredRelays {
  /** Those whose members may have had a notice after the given one. */
  readonly stirred: readonly Relay[];
  /** The newest notice of all. */
  readonly last: number;
}

/** Who has asked for their inbox by direct message. Nothing from before they asked is sent. It reads the inbox's tables. */
export const relays: Projection<{ since(network: string, notice: number): StirredRelays }> = {
  name: 'relays',
  version: 1,
  streams: ['relay'],
  schema: 'CREATE TABLE relays (network TEXT, member TEXT, choice TEXT, cursor TEXT, PRIMARY KEY (network, member));',
  writer(database) {
    const choose = database.prepare(
      'INSERT INTO relays VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET choice = excluded.choice',
    );
    const end = database.prepare('DELETE FROM relays WHERE network = ? AND member = ?');
    const advance = database.prepare('UPDATE relays SET cursor = ? WHERE network = ? AND member = ?');
    return {
      apply(commit) {
        const member = idOfStream(commit.stream);
        for (const { type, data } of (commit as Commit<RelayEvent>).events) {
          if (type === 'InboxRelayed') advance.run(data.cursor, data.network, member);
          else if (data.choice === 'off') end.run(data.network, member);
          else choose.run(data.network, member, data.choice, String(firstNoticeIdAt(Date.parse(commit.time)) - 1));
        }
      },
    };
  },
  reader(database) {
    const stirred = database.prepare<[object], Relay>(`
      WITH addressed AS MATERIALIZED (SELECT DISTINCT member FROM notices WHERE id > :notice AND +read = 0)
      SELECT * FROM relays WHERE network = :network
        AND (member IN addressed OR EXISTS (SELECT 1 FROM addressed WHERE member GLOB 'role:*'))`);
    const last = database.prepare<[], number>('SELECT id FROM last_notice').pluck();
    return { since: (network, notice) => ({ stirred: stirred.all({ network, notice }), last: last.get() ?? 0 }) };
  },
};
