import type { Database } from 'better-sqlite3';
import type { ChannelEvent, ChannelId, HeardDispute, TellingEvent } from '#community';
import type { DisputeEvent, DisputeState } from '#disputes';
import type { DuelEvent } from '#duels';
import type { Commit } from '#event-store';
import { idOfStream, kindOfStream, type Projection, type ProjectionWriter } from '../runner';

/** A fight that is being told in a channel. */
export interface Telling extends ChannelId {
  readonly encounter: string;
  /** The last revision that the channel has heard. */
  readonly told: number;
  readonly introduced: 0 | 1;
  /** The platform's id for its tracker. */
  readonly tracker: string | null;
  /** The channel for its dice, if there is one. */
  readonly dice: string | null;
}

/** The fight of a duel that a channel was waiting for. */
export interface Arrival extends ChannelId {
  readonly encounter: string;
}

/** A dispute that a channel has heard of, and that has ended with no ruling to say so. */
export interface DisputeEnd extends HeardDispute {
  readonly state: Exclude<DisputeState, 'open'>;
}

type Followed = ChannelEvent | TellingEvent | DuelEvent | DisputeEvent;

export interface ChannelQueries {
  /** Those with something to say. */
  due(network: string): Telling[];
  arrivals(network: string): Arrival[];
  disputeEnds(network: string): DisputeEnd[];
}

function reader(database: Database): ChannelQueries {
  const due = database.prepare<[string], Telling>(`
    SELECT network, channel, encounter, told, introduced, tracker,
      (SELECT min(channel) FROM dice_channels WHERE network = tellings.network AND story = tellings.channel) AS dice
    FROM tellings WHERE network = ? AND (latest > told OR NOT introduced) ORDER BY rowid`);
  const arrivals = database.prepare<[string], Arrival>(
    'SELECT network, channel, encounter FROM awaited_duels WHERE network = ? AND encounter IS NOT NULL',
  );
  const disputeEnds = database.prepare<[string], DisputeEnd>(
    'SELECT * FROM heard_disputes WHERE network = ? AND state IS NOT NULL ORDER BY rowid',
  );
  return {
    due: (network) => due.all(network),
    arrivals: (network) => arrivals.all(network),
    disputeEnds: (network) => disputeEnds.all(network),
  };
}

function writer(database: Database): ProjectionWriter {
  const HERE = 'network = :network AND channel = :channel';
  const sql = (...statements: string[]) => statements.map((statement) => database.prepare(statement));
  const dropDuel = sql('DELETE FROM awaited_duels WHERE duel = :duel');
  const writes: Partial<Record<Followed['type'], ReturnType<typeof sql>>> = {
    ChannelAwaitsDuel: sql('INSERT OR IGNORE INTO awaited_duels VALUES (:duel, :network, :channel, NULL)'),
    ChannelTookFight: sql(
      'REPLACE INTO tellings VALUES (:encounter, :network, :channel, :after, :after, 0, NULL)',
      `DELETE FROM awaited_duels WHERE ${HERE}`,
    ),
    ChannelReleasedFight: sql(`DELETE FROM tellings WHERE encounter = :encounter AND ${HERE}`),
    DiceChannelSet: sql('REPLACE INTO dice_channels VALUES (:network, :channel, :story)'),
    FightTold: sql(`
      UPDATE tellings SET told = max(told, :revision), latest = max(latest, :head), introduced = 1,
        tracker = coalesce(:tracker, tracker)
      WHERE encounter = :encounter AND ${HERE}`),
    DisputeAnnounced: sql(
      'INSERT OR IGNORE INTO heard_disputes VALUES (:dispute, :network, :channel, :encounter, NULL)',
    ),
    DisputeDecided: sql(
      'UPDATE heard_disputes SET state = :outcome WHERE dispute = :dispute',
      'DELETE FROM heard_disputes WHERE dispute = :dispute AND :ruling IS NOT NULL',
    ),
    DisputeWithdrawn: sql('UPDATE heard_disputes SET state = :leaves WHERE dispute = :dispute'),
    DisputeEndTold: sql(`DELETE FROM heard_disputes WHERE dispute = :dispute AND ${HERE}`),
    DuelBegan: sql('UPDATE awaited_duels SET encounter = :encounter WHERE duel = :duel'),
    ChallengeDeclined: dropDuel,
    ChallengeWithdrawn: dropDuel,
    ChallengeExpired: dropDuel,
    DuelCalledOff: dropDuel,
  };
  const advance = database.prepare('UPDATE tellings SET latest = ? WHERE encounter = ?');
  const heads = new Map<string, number>();
  return {
    apply(commit) {
      if (kindOfStream(commit.stream) === 'encounter') return void heads.set(commit.stream, commit.revision);
      for (const { type, data } of (commit as Commit<Followed>).events) {
        for (const write of writes[type] ?? []) write.run({ tracker: null, ruling: null, ...data });
      }
    },
    flush() {
      for (const [stream, revision] of heads) advance.run(revision, idOfStream(stream));
      heads.clear();
    },
  };
}

/** What each chat channel has yet to hear. */
export const channels: Projection<ChannelQueries> = {
  name: 'channels',
  version: 2,
  streams: ['channel', 'telling', 'encounter', 'duels', 'disputes'],
  schema: `
    CREATE TABLE tellings (
      encounter TEXT, network TEXT, channel TEXT, told INTEGER NOT NULL, latest INTEGER NOT NULL,
      introduced INTEGER NOT NULL, tracker TEXT, PRIMARY KEY (encounter, network, channel)
    );
    CREATE INDEX tellings_due ON tellings (network) WHERE latest > told OR NOT introduced;
    CREATE TABLE awaited_duels (
      duel TEXT, network TEXT, channel TEXT, encounter TEXT, PRIMARY KEY (duel, network, channel)
    );
    CREATE TABLE heard_disputes (
      dispute TEXT, network TEXT, channel TEXT, encounter TEXT, state TEXT, PRIMARY KEY (dispute, network, channel)
    );
    CREATE TABLE dice_channels (network TEXT, channel TEXT, story TEXT, PRIMARY KEY (network, channel));
  `,
  writer,
  reader,
};
