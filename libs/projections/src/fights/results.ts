import type { Database } from 'better-sqlite3';
import type { EligibilityCode, Place, Result } from '#standings';
import { tags } from './derived';

/**
 * Every change to what counts, in the order of the log: the public feed, and what boards are rated from. A row is
 * never rewritten, only marked as replaced, so a long re-rating can go on reading the results as of one `sequence`.
 */
export const RESULTS_SCHEMA = `
  CREATE TABLE results (
    sequence INTEGER PRIMARY KEY, encounter TEXT NOT NULL, edition INTEGER NOT NULL, ruleset TEXT NOT NULL,
    type TEXT NOT NULL, code TEXT NOT NULL, author TEXT NOT NULL,
    ended_at INTEGER NOT NULL, had_ended_at INTEGER NOT NULL, recorded_at INTEGER NOT NULL,
    result TEXT, replaced_by INTEGER
  );
  CREATE UNIQUE INDEX results_by_encounter ON results (encounter, edition);
  CREATE INDEX results_by_ruleset ON results (ruleset, sequence);
  CREATE INDEX results_by_place ON results (ruleset, ended_at, recorded_at, encounter) WHERE result IS NOT NULL;
  CREATE TABLE result_tags (
    tag TEXT, ruleset TEXT, ended_at INTEGER, recorded_at INTEGER, encounter TEXT, sequence INTEGER,
    PRIMARY KEY (tag, ruleset, ended_at, recorded_at, encounter, sequence)
  ) WITHOUT ROWID;
`;

export interface ResultEntry extends Place {
  readonly sequence: number;
  /** Counts one fight's entries from 1. With the fight's id, it names an entry on any node and after any rebuild. */
  readonly edition: number;
  readonly ruleset: string;
  readonly type: 'result' | 'correction' | 'retraction';
  readonly code: EligibilityCode;
  readonly result: Result | null;
}

/** The fights of one ruleset that ended at `from` or later, and before `to`. */
export interface Period {
  readonly ruleset: string;
  readonly from: number;
  readonly to: number;
  /** Only those with this tag. */
  readonly tag?: string | undefined;
}

export interface Verdict {
  readonly encounter: string;
  readonly ruleset: string;
  readonly code: EligibilityCode;
  /** Null when the fight does not count. */
  readonly result: Result | null;
}

type Row = Omit<ResultEntry, 'result'> & { result: string | null };

const COLUMNS = 'sequence, encounter, edition, ruleset, type, code, ended_at AS endedAt, result';

export function resultsWriter(database: Database) {
  const latest = database.prepare<[string], Row>(
    `SELECT ${COLUMNS} FROM results WHERE encounter = ? ORDER BY edition DESC LIMIT 1`,
  );
  const insert = database.prepare('INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)');
  const insertTag = database.prepare(
    'INSERT INTO result_tags SELECT ?, ruleset, ended_at, recorded_at, encounter, sequence FROM results WHERE sequence = ?',
  );
  const replace = database.prepare('UPDATE results SET replaced_by = ? WHERE sequence = ?');

  /** Adds an entry if the verdict differs from the fight's last. */
  return ({ encounter, ruleset, code, result }: Verdict, author: string): void => {
    const before = latest.get(encounter);
    const json = result && JSON.stringify(result);
    if (json === (before?.result ?? null)) return;
    const type = !result ? 'retraction' : before?.result ? 'correction' : 'result';
    const endedAt = result?.endedAt ?? before?.endedAt;
    const edition = (before?.edition ?? 0) + 1;
    const added = insert.run(
      encounter,
      edition,
      ruleset,
      type,
      code,
      author,
      endedAt,
      before?.endedAt ?? endedAt,
      result?.recordedAt ?? 0,
      json,
    );
    for (const tag of result?.tags ?? []) insertTag.run(tags.given(tag), added.lastInsertRowid);
    if (before) replace.run(added.lastInsertRowid, before.sequence);
  };
}

export function resultsReader(database: Database) {
  const latest = database
    .prepare<[string], number | null>('SELECT max(sequence) FROM results WHERE ruleset = ?')
    .pluck();
  const changes = database.prepare<[object], { from: number | null; byAuthor: number | null }>(`
    SELECT max(:from, min(min(ended_at, had_ended_at))) AS "from", max(author = :author) AS byAuthor
    FROM results INDEXED BY results_by_ruleset
    WHERE ruleset = :ruleset AND sequence > :since
      AND (ended_at >= :from AND ended_at < :to OR had_ended_at >= :from AND had_ended_at < :to)
  `);
  const inOrder = `
    FROM results INDEXED BY results_by_place
    WHERE ruleset = :ruleset AND result IS NOT NULL AND ended_at < :to
      AND (ended_at, recorded_at, encounter) > (:from, :recordedAt, :after)`;
  const page = database
    .prepare<[object], string>(
      `
    SELECT result ${inOrder} AND sequence <= :asOf AND (replaced_by IS NULL OR replaced_by > :asOf)
    ORDER BY ended_at, recorded_at, encounter LIMIT :limit
  `,
    )
    .pluck();
  const taggedPage = database
    .prepare<[object], string>(
      `
    SELECT result FROM result_tags AS tagged CROSS JOIN results USING (sequence)
    WHERE tag = :tag AND tagged.ruleset = :ruleset AND tagged.ended_at < :to
      AND (tagged.ended_at, tagged.recorded_at, tagged.encounter) > (:from, :recordedAt, :after)
      AND sequence <= :asOf AND (replaced_by IS NULL OR replaced_by > :asOf)
    ORDER BY tagged.ended_at, tagged.recorded_at, tagged.encounter LIMIT :limit
  `,
    )
    .pluck();
  const beyond = database.prepare<[object], 1>(`SELECT 1 ${inOrder} LIMIT 1 OFFSET :count`).pluck();
  const sequenceOf = database
    .prepare<[string, number], number>('SELECT sequence FROM results WHERE encounter = ? AND edition = ?')
    .pluck();
  const feed = (where: string) =>
    database.prepare<[object], Row>(`SELECT ${COLUMNS} FROM results WHERE ${where} ORDER BY sequence LIMIT :limit`);
  const feeds = { all: feed('sequence > :after'), one: feed('ruleset = :ruleset AND sequence > :after') };

  return {
    latestSequence: (ruleset: string): number => latest.get(ruleset) ?? 0,

    /** From when a period must be rated afresh, if at all, and whether this author had a hand in that. */
    changesSince({ ruleset, from, to }: Period, since: number, author = '') {
      const found = changes.get({ ruleset, from, to, since, author });
      return { from: found?.from ?? null, byAuthor: found?.byAuthor === 1 };
    },

    hasMoreThan: (count: number, { ruleset, from, to }: Period): boolean =>
      beyond.get({ ruleset, from, to, recordedAt: 0, after: '', count }) !== undefined,

    /** The results of a period in the order of their places, as they stood at `asOf`. It reads a page at a time. */
    *inPeriod({ ruleset, from, to, tag }: Period, asOf: number): Generator<Result> {
      for (let last: Place | undefined = { endedAt: from, encounter: '' }; last;) {
        const { endedAt, recordedAt = 0, encounter } = last;
        const range = { ruleset, from: endedAt, recordedAt, after: encounter, to, asOf, limit: 200 };
        const rows = tag === undefined ? page.all(range) : taggedPage.all({ ...range, tag: tags.given(tag) });
        const results: Result[] = rows.map((row) => JSON.parse(row) as Result);
        yield* results;
        last = results.at(-1);
      }
    },

    sequenceOf: (encounter: string, edition: number) => sequenceOf.get(encounter, edition),

    entriesAfter: (after: number, limit: number, ruleset?: string): ResultEntry[] =>
      (ruleset === undefined ? feeds.all.all({ after, limit }) : feeds.one.all({ after, limit, ruleset })).map(
        (row) => ({
          ...row,
          result: row.result === null ? null : (JSON.parse(row.result) as Result),
        }),
      ),
  };
}

export type Results = ReturnType<typeof resultsReader>;
