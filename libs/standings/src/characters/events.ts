// These are the storage format. A field may be added, but none may change its name or its meaning.
import type { Counts, Data } from '#engine';

type Happened<Type extends string, Fields> = {
  readonly type: Type;
  readonly data: Readonly<Fields>;
  readonly detach?: readonly (readonly string[])[];
};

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

export type CharacterEvent =
  | Happened<'CharacterRegistered', { name: string; ruleset: string; owner: string | null; faction: string | null }>
  | Happened<'CharacterRenamed', { name: string }>
  | Happened<'OwnerChanged', { owner: string | null }>
  | Happened<'FactionChanged', { faction: string | null }>
  | Happened<'SheetProposed', { version: number; open: Data; secret: Data; note: string | null }>
  | Happened<'SheetApproved', { version: number }>
  | Happened<'SheetRejected', { version: number; reason: string }>
  | Happened<'SheetWithdrawn', { version: number }>
  | Happened<'CharacterHealed', Healing>;
