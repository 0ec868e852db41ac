import type { Database } from 'better-sqlite3';
import { type ComplaintState, type DisputeEvent, type DisputeState, stateAfter } from '#disputes';
import type { RecordedEvent } from '#encounters';
import type { Commit } from '#event-store';
import { idOfStream, kindOfStream, type Projection, type ProjectionWriter } from '../runner';
import { filteredStatements } from '../runner/statements';
import { afterDisputing, afterRuling, type Complaints, NO_COMPLAINTS, standingsIn } from './complaints';

export interface QueueRow {
  readonly id: string;
  readonly encounter: string;
  readonly waitingSince: string;
}

export interface QueueFilter {
  readonly state: DisputeState | 'all';
  readonly complaint?: ComplaintState | undefined;
  /** Null for those that nobody has taken on. */
  readonly assignee?: string | null | undefined;
  /** Only the disputes of fights that this member is in. */
  readonly party?: string | undefined;
  /** The last row of the page before. */
  readonly after?: Pick<QueueRow, 'waitingSince' | 'id'> | undefined;
  readonly limit: number;
}

export interface DisputeQueries {
  encounterOf(dispute: string): string | undefined;
  /** Open disputes with the longest-waiting first; any others with the newest first. */
  page(filter: QueueFilter): QueueRow[];
  /** Fights with a ruling that names a dispute whose own stream does not say so yet. */
  unsettledEncounters(): string[];
}

function writer(database: Database): ProjectionWriter {
  const open = database.prepare("INSERT INTO disputes VALUES (?, ?, 'open', ?, NULL, 'open')");
  const reopen = database.prepare('UPDATE disputes SET waiting_since = ?, assignee = NULL WHERE id = ?');
  const setState = database.prepare('UPDATE disputes SET state = ? WHERE id = ?');
  const assign = database.prepare('UPDATE disputes SET assignee = ? WHERE id = ?');
  const addParty = database.prepare('INSERT OR IGNORE INTO dispute_parties VALUES (?, ?, ?)');
  const reopenForParties = database.prepare('UPDATE dispute_parties SET party_since = ? WHERE dispute = ?');
  const ruled = database.prepare('INSERT OR IGNORE INTO dispute_rulings VALUES (?, ?, 0)');
  const settled = database.prepare('REPLACE INTO dispute_rulings VALUES (?, ?, 1)');
  const complaintsOf = database
    .prepare<[string], string>('SELECT complaints FROM complaints WHERE encounter = ?')
    .pluck();
  const saveComplaints = database.prepare('REPLACE INTO complaints VALUES (?, ?)');
  const setComplaint = database.prepare('UPDATE disputes SET complaint = ? WHERE id = ?');

  function amendComplaints(encounter: string, amend: (complaints: Complaints) => Complaints): void {
    const stored = complaintsOf.get(encounter);
    const complaints = amend(stored === undefined ? NO_COMPLAINTS : (JSON.parse(stored) as Complaints));
    saveComplaints.run(encounter, JSON.stringify(complaints));
    for (const [id, { complaint }] of standingsIn(complaints)) setComplaint.run(complaint, id);
  }

  function note(event: DisputeEvent, { stream, time }: Commit): void {
    const { type, data } = event;
    if (type === 'DisputeOpened') {
      open.run(data.dispute, idOfStream(stream), time);
      for (const party of data.parties) addParty.run(data.dispute, party, time);
    }
    if (type === 'DisputeAppealed') for (const each of [reopen, reopenForParties]) each.run(time, data.dispute);
    if (type === 'DisputeAssigned') assign.run(data.assignee, data.dispute);
    if (type === 'DisputeDecided' && data.ruling !== undefined) settled.run(idOfStream(stream), data.ruling);
    const state = stateAfter(event);
    if (state) setState.run(state, data.dispute);
  }

  return {
    apply(commit) {
      if (kindOfStream(commit.stream) === 'disputes') {
        for (const event of (commit as Commit<DisputeEvent>).events) note(event, commit);
        amendComplaints(idOfStream(commit.stream), (complaints) => afterDisputing(complaints, commit));
        return;
      }
      for (const { type, data } of commit.events as readonly RecordedEvent[]) {
        if (type !== 'RulingMade') continue;
        if (data.dispute !== undefined) ruled.run(idOfStream(commit.stream), data.id);
        amendComplaints(idOfStream(commit.stream), (complaints) => afterRuling(complaints, data));
      }
    },
  };
}

function reader(database: Database): DisputeQueries {
  const statementFor = filteredStatements<QueueRow>(database);
  const encounterOf = database.prepare<[string], string>('SELECT encounter FROM disputes WHERE id = ?').pluck();
  const unsettled = database.prepare<[], string>('SELECT DISTINCT encounter FROM dispute_rulings WHERE NOT settled');
  return {
    encounterOf: (dispute) => encounterOf.get(dispute),
    page({ state, complaint, assignee, party, after, limit }) {
      const [order, beyond] = state === 'open' ? ['ASC', '>'] : ['DESC', '<'];
      // A member's open disputes are among the few that are open, and the rest are read from their own list.
      const isOwnList = party !== undefined && state !== 'open';
      const place = isOwnList ? ['party_since', 'dispute'] : ['waiting_since', 'id'];
      const from = isOwnList ? 'dispute_parties CROSS JOIN disputes ON id = dispute' : 'disputes';
      const isParty = isOwnList
        ? 'member = :party'
        : 'EXISTS (SELECT 1 FROM dispute_parties WHERE dispute = id AND member = :party)';
      return statementFor(
        `SELECT id, encounter, waiting_since AS waitingSince FROM ${from}`,
        [
          state !== 'all' && 'state = :state',
          complaint !== undefined && 'complaint = :complaint',
          assignee !== undefined && 'assignee IS :assignee',
          party !== undefined && isParty,
          after !== undefined && `(${place.join()}) ${beyond} (:waitingSince, :id)`,
        ],
        place.map((column) => `${column} ${order}`).join(),
      ).all({ state, complaint, assignee, party, limit, ...after });
    },
    unsettledEncounters: () => unsettled.pluck().all(),
  };
}

export const disputeQueue: Projection<DisputeQueries> = {
  name: 'disputes',
  version: 3,
  streams: ['disputes', 'encounter'],
  schema: `
    CREATE TABLE disputes (
      id TEXT PRIMARY KEY, encounter TEXT NOT NULL, state TEXT NOT NULL, waiting_since TEXT NOT NULL, assignee TEXT,
      complaint TEXT NOT NULL
    );
    CREATE TABLE complaints (encounter TEXT PRIMARY KEY, complaints TEXT NOT NULL);
    CREATE INDEX disputes_by_wait ON disputes (waiting_since, id);
    CREATE INDEX disputes_by_state ON disputes (state, waiting_since, id);
    CREATE TABLE dispute_parties (dispute TEXT, member TEXT, party_since TEXT, PRIMARY KEY (dispute, member)) WITHOUT ROWID;
    CREATE INDEX dispute_parties_by_wait ON dispute_parties (member, party_since, dispute);
    CREATE TABLE dispute_rulings (encounter TEXT, ruling TEXT, settled INTEGER NOT NULL, PRIMARY KEY (encounter, ruling));
    CREATE INDEX dispute_rulings_unsettled ON dispute_rulings (encounter) WHERE NOT settled;
  `,
  writer,
  reader,
};
