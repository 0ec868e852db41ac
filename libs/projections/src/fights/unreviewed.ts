import type { Database } from 'better-sqlite3';
import type { RecordedEvent, ScrutinyEvent } from '#encounters';

/** A fight ended with findings, and nobody on staff has looked at it since. */
export interface Unreviewed {
  /** The revision of the command that ended it. */
  readonly ending: number;
  /** Absent until its audit has been weighed. A fight that no finding decides then waits for nobody. */
  readonly decisive?: true;
  /** Out of the boards. One that ends while the community holds them is held before it is weighed, so it never flickers. */
  readonly held: boolean;
}

/** It has a row while the community holds such fights out of the boards. */
export const HOLDING_SCHEMA = 'CREATE TABLE holding (holds INTEGER PRIMARY KEY);';

export function holdingReader(database: Database): () => boolean {
  const select = database.prepare('SELECT 1 FROM holding');
  return () => select.get() !== undefined;
}

export function holdingWriter(database: Database): (holds: boolean) => void {
  const [on, off] = [database.prepare('REPLACE INTO holding VALUES (1)'), database.prepare('DELETE FROM holding')];
  return (holds) => void (holds ? on : off).run();
}

interface SettledFight {
  readonly findings: number;
  readonly result: object | null;
  readonly unreviewed?: Unreviewed | undefined;
}

/** After a command of the fight's own stream. A ruling is staff's look at it; an undo or an opponent's confirmation is not. */
export function afterSettling(
  { findings, result, unreviewed }: SettledFight,
  events: readonly RecordedEvent[],
  ending: number,
  holds: () => boolean,
): Unreviewed | undefined {
  const has = (wanted: RecordedEvent['type']) => events.some(({ type }) => type === wanted);
  if (result === null || findings === 0) return undefined;
  const isUndo = events.some(({ type, data }) => type === 'RulingMade' && data.undo);
  if (has('ActionJudged') || isUndo) return { ending, held: holds() };
  return has('RulingMade') ? undefined : unreviewed;
}

export function afterScrutiny(
  unreviewed: Unreviewed | undefined,
  { type, data }: ScrutinyEvent,
  holds: boolean,
): Unreviewed | undefined {
  if (unreviewed?.ending !== data.ending) return unreviewed;
  return type === 'FindingsWeighed' && data.decisive ? { ending: data.ending, decisive: true, held: holds } : undefined;
}
