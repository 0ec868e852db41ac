import type { Named } from '#access';
import type { CharacterFlag, WinsAndLosses } from '#characters';
import type { Season } from '#community';
import type { SideResult } from '#standings';

export interface Figures extends WinsAndLosses {
  readonly rank: number;
  readonly name: string;
  readonly rating: number;
  readonly provisional: boolean;
  /** Wins in a row, or losses in a row as a negative number. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly peak: number;
  readonly lastFightAt: string;
}

export interface BoardEntry extends Figures {
  /** Null on a board of factions. */
  readonly character: string | null;
  readonly faction: string | null;
}

export interface Board {
  readonly ruleset: string;
  readonly season: Season | null;
  /** Only the fights with this tag are rated. */
  readonly tag?: string;
  readonly of: 'characters' | 'factions';
  /** A long re-rating is under way, and this is the whole board as it stood before. */
  readonly updating: boolean;
  readonly total: number;
  readonly entries: readonly BoardEntry[];
  /** The `offset` of the next page. */
  readonly next: number | null;
}

export interface TagList {
  /** The most recently used first. */
  readonly tags: readonly string[];
}

export interface RatingChangeView {
  readonly encounter: string;
  readonly endedAt: string;
  readonly character: string | null;
  readonly name: string;
  readonly outcome: SideResult;
  readonly before: number;
  readonly after: number;
  readonly change: number;
  readonly weight: number;
  readonly why: string;
}

export interface RatingHistory {
  /** Null before the first counted fight. */
  readonly entry: BoardEntry | null;
  readonly updating: boolean;
  /** Newest first. */
  readonly changes: readonly RatingChangeView[];
  readonly next: number | null;
}

export interface BoardEffect {
  readonly counted: boolean;
  readonly code: string;
  readonly reason: string;
  readonly changes: readonly RatingChangeView[];
}

/** What a fight did to the boards, or why it did nothing. */
export interface FightRatings extends BoardEffect {
  readonly factions: BoardEffect;
  /** The earlier record that this one seems to repeat. */
  readonly duplicateOf: string | null;
  readonly updating: boolean;
  readonly flags: readonly CharacterFlag[];
}

/** The all-time board of characters without a ruling and with it, both as if nothing held the fight out for staff. */
export interface RatingPreview {
  readonly counted: boolean;
  readonly reason: string;
  /** The fight's own characters, then those whom it moves most. Null is off the board. */
  readonly changes: readonly {
    readonly character: string;
    readonly name: string;
    readonly before: { readonly rating: number; readonly rank: number } | null;
    readonly after: { readonly rating: number; readonly rank: number } | null;
  }[];
  /** While the boards leave the fight out for staff, what the figures suppose. */
  readonly supposing?: string;
  /** How many ratings would change in all. */
  readonly affected: number;
}

export interface UnreviewedFight {
  readonly encounter: string;
  readonly title: string | null;
  readonly ruleset: string;
  readonly date: string;
  readonly combatants: readonly { readonly id: string; readonly name: string; readonly side: string }[];
  /** The first that decides it. */
  readonly finding: { readonly action: number; readonly rule: string; readonly message: string };
  /** This is what keeps it out of the boards. */
  readonly held: boolean;
  /** An open dispute about it, which is where staff settle it. */
  readonly dispute?: string;
  /** Why the caller must leave it to someone else on staff. */
  readonly recusal?: string;
}

export interface UnreviewedList {
  /** Newest first. */
  readonly fights: readonly UnreviewedFight[];
  /** The `after` of the next page. A page can be short, or empty, and still have one. */
  readonly next: string | null;
}

export interface FeedEntry {
  readonly cursor: string;
  /** A correction replaces the fight's earlier entry. A retraction withdraws it, perhaps until a later result. */
  readonly type: 'result' | 'correction' | 'retraction';
  readonly encounter: string;
  readonly ruleset: string;
  readonly endedAt: string;
  readonly winner: string | null;
  readonly draw: boolean;
  /** Empty in a retraction. */
  readonly sides: readonly {
    readonly side: string;
    readonly characters: readonly (Named & { readonly faction: string | null })[];
  }[];
  /** `counted`, or why it was retracted. */
  readonly code: string;
}

export interface Feed {
  readonly results: readonly FeedEntry[];
  /** Ask for what follows with this as `after`, now or later. Null only while the feed is empty. */
  readonly next: string | null;
  readonly more: boolean;
}

export interface FarmingReport {
  readonly from: string;
  readonly to: string;
  readonly patterns: readonly {
    readonly kind: 'repeat-wins' | 'walkovers' | 'feeder' | 'win-trading';
    readonly character: Named;
    readonly opponents: readonly Named[];
    readonly encounters: readonly string[];
    readonly why: string;
  }[];
}

export interface DuplicateList {
  readonly duplicates: readonly {
    readonly encounter: string;
    readonly title: string | null;
    readonly of: string;
    /** Why the caller must leave it to someone else on staff. */
    readonly recusal?: string;
  }[];
}
