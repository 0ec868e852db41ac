import type { Counts, Data } from '#engine';
import type { Happened } from '#evidence';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const isCharacterId = (id: string): boolean => UUID.test(id);

export const streamOfCharacter = (id: string): string => `character-${id}`;

/** What a character got back between fights. */
export interface Healing {
  /** When it happened in play. */
  readonly at: string;
  readonly reason: string;
  /** All health, wounds and resources. Statuses, such as a bounty, end only by name. */
  readonly full?: boolean;
  readonly hp?: number;
  /** A negative amount is used up, as a healing item is. */
  readonly resources?: Counts;
  readonly wounds?: Counts;
  readonly statuses?: readonly string[];
}

export interface RecordedHealing extends Healing {
  readonly recordedAt?: number;
}

export type CharacterEvent =
  | Happened<'CharacterRegistered', { name: string; ruleset: string; owner: string | null; faction: string | null }>
  | Happened<'CharacterRenamed', { name: string }>
  | Happened<'OwnerChanged', { owner: string | null }>
  | Happened<'FactionChanged', { faction: string | null }>
  | Happened<'SheetProposed', { version: number; open: Data; secret: Data; note: string | null; renews?: number }>
  | Happened<'SheetApproved', { version: number }>
  | Happened<'SheetRejected', { version: number; reason: string }>
  | Happened<'SheetWithdrawn', { version: number }>
  | Happened<'NoteHidden', { version: number }>
  | Happened<'CharacterHealed', Healing>;
