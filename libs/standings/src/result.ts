/** A fight's place in history. Store positions will not do: they change in a restore, and fights are entered late. */
export interface Place {
  /** When it ended in play, in milliseconds since 1970. */
  readonly endedAt: number;
  /** The time in its opening event, which every node and every restore has alike. It orders fights dated by the day. */
  readonly recordedAt?: number;
  readonly encounter: string;
}

/** A character, with the owner and faction that it had when it entered the fight. */
export interface Fighter {
  readonly character: string;
  readonly owner: string | null;
  readonly faction: string | null;
}

export interface Side {
  readonly side: string;
  readonly fighters: readonly Fighter[];
}

/** A fight that counts towards ratings. */
export interface Result extends Place {
  readonly sides: readonly Side[];
  /** The winning side, or null for a draw. */
  readonly winner: string | null;
  /** It ended with next to no fighting. */
  readonly walkover: boolean;
  /** Absent where it has none. */
  readonly tags?: readonly string[];
}

export type SideResult = 'win' | 'loss' | 'draw';

export const DAY_MS = 86_400_000;

export const isoTime = (time: number): string => new Date(time).toISOString();

export function comparePlaces(a: Place, b: Place): number {
  return a.endedAt - b.endedAt || (a.recordedAt ?? 0) - (b.recordedAt ?? 0) || compareIds(a.encounter, b.encounter);
}

/** By code unit, as SQLite orders them, and never by the machine's locale. */
export function compareIds(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function outcomeFor(side: string, winner: string | null): SideResult {
  if (winner === null) return 'draw';
  return side === winner ? 'win' : 'loss';
}
