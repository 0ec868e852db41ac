import type { Named, Role } from '#access';
import type { Use } from '#tables';

type Counts = Readonly<Record<string, number>>;
type Sheet = Readonly<Record<string, unknown>>;

export interface CharacterSummary extends Named {
  readonly ruleset: string;
  readonly owner: Named | null;
  readonly faction: string | null;
  /** A sheet is waiting for staff. */
  readonly pending: boolean;
}

export interface ListedCharacter extends CharacterSummary {
  /** For its owner alone: the version of its latest sheet, if that was rejected. */
  readonly rejected: number | null;
}

export interface CharacterList {
  readonly characters: readonly ListedCharacter[];
  readonly next: string | null;
}

export interface SheetView {
  /** Counts every sheet that was put forward, from 1. */
  readonly version: number;
  readonly status: 'pending' | 'approved' | 'rejected' | 'withdrawn';
  /** Without its secret parts, unless the caller may see them. */
  readonly sheet: Sheet;
  readonly note: string | null;
  readonly proposedBy: Named;
  readonly proposedAt: string;
  readonly decidedBy: Named | null;
  readonly decidedAt: string | null;
  /** The waiting version whose changes it asks for again, after staff changed the approved sheet. */
  readonly renews: number | null;
  /** Why it was rejected. */
  readonly reason: string | null;
}

/** What a write to a character answers. */
export interface CharacterView extends CharacterSummary {
  readonly revision: number;
  /** The caller's role over it, and the fight that makes that a player's, if one does. */
  readonly you: { readonly role: Role; readonly recusedBy: string | null };
  readonly registeredAt: string;
  readonly formerNames: readonly string[];
  /** The approved sheet. Null until a player's first has been approved. */
  readonly sheet: Sheet | null;
  readonly sheetVersion: number | null;
  /** Newest first. Only the owner and staff see those that are not approved. */
  readonly sheets: readonly SheetView[];
}

export interface Condition {
  readonly hp: number | null;
  readonly maxHp: number | null;
  /** What is left of each resource that outlasts a fight, such as AP and items. */
  readonly resources: Counts;
  readonly capacity: Counts;
  readonly wounds: Counts;
  /** Such as `bounty`. */
  readonly statuses: readonly string[];
}

export interface WinsAndLosses {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

/** Over every finished fight, rated or not, other than spars, annulled fights and likely duplicates. */
export interface CareerStatistics extends WinsAndLosses {
  readonly fights: number;
  readonly damageTaken: number;
  readonly timesDown: number;
  readonly timesFled: number;
  readonly timesYielded: number;
}

/** Something about one of a character's fights that is nobody's fault. */
export interface CharacterNote {
  readonly character: string;
  readonly encounter: string;
  readonly startedAt: string;
  readonly message: string;
}

export interface CharacterFlag extends CharacterNote {
  readonly kind: 'wrong-start' | 'two-fights';
  /** For `two-fights`, the other fight. */
  readonly other?: string;
}

export interface Down {
  /** When rest gives them a hit point back. Null where only a healing will. */
  readonly until: string | null;
}

export interface CharacterState extends CharacterView {
  /** The moment described: now, or the `at` that was asked for. */
  readonly at: string;
  /** The approved sheet as a fight would take it then, with every entry that it names spelled out. */
  readonly spelledOut: Sheet | null;
  /** How that sheet stands to the tables as they are now. */
  readonly tableUses: readonly Use[];
  /** The same of a sheet that is waiting, for those who may see it. */
  readonly waitingTableUses: readonly Use[];
  readonly condition: Condition | null;
  readonly record: CareerStatistics;
  /** Fights in progress at that moment. */
  readonly fighting: readonly string[];
  readonly flags: readonly CharacterFlag[];
  readonly notes: readonly CharacterNote[];
  /** Null unless they have no hit points left, and so cannot duel. */
  readonly down: Down | null;
  /** Its present player was removed or erased, and so can accept no challenge. */
  readonly playerHasLeft: boolean;
}

export interface TimelineEntry {
  readonly type: 'fight' | 'healing';
  readonly at: string;
  readonly encounter?: string;
  readonly outcome?: 'win' | 'loss' | 'draw';
  readonly reason?: string;
  readonly after: Condition;
}

export interface Timeline {
  /** Newest first. */
  readonly entries: readonly TimelineEntry[];
  readonly next: number | null;
}

export interface RosterChange {
  /** `name`, `owner`, `faction`, or a part of the sheet such as `traits.physical`. */
  readonly field: string;
  readonly before: unknown;
  readonly after: unknown;
  /** It goes back to what an earlier approved sheet had, as when the file is out of date. */
  readonly reverts: boolean;
}

export interface RosterRow {
  /** As the spreadsheet numbers it. */
  readonly row: number;
  readonly name: string;
  readonly action: 'create' | 'update' | 'unchanged' | 'error';
  /** Null in a dry run for a character that does not exist yet. */
  readonly id: string | null;
  /** Of an update. */
  readonly changes: readonly RosterChange[];
  readonly errors: readonly { readonly column: string; readonly message: string }[];
}

export interface RosterReport {
  readonly dryRun: boolean;
  readonly created: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly failed: number;
  /** Such as a column that was not used. */
  readonly warnings: readonly string[];
  readonly rows: readonly RosterRow[];
}
