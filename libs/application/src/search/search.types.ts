import type { Named } from '#access';
import type { WinsAndLosses } from '#characters';
import type { ComplaintState } from '#disputes';
import type { Confirmation } from '#encounters';
import type { TimeSpan } from '../paging';

export const RESULTS = ['unfinished', 'finished', 'won', 'draw', 'annulled'] as const;
export const DISPUTE_STATES = ['none', 'open', 'upheld', 'rejected', 'withdrawn'] as const;
export const COMPLAINT_STATES = ['open', 'upheld', 'rejected', 'overturned', 'withdrawn'] as const;

export interface SearchRequest extends TimeSpan {
  readonly q?: string;
  readonly character?: string;
  readonly opponent?: string;
  readonly player?: string;
  readonly tag?: string;
  readonly ruleset?: string;
  readonly kind?: string;
  readonly result?: (typeof RESULTS)[number];
  readonly dispute?: (typeof DISPUTE_STATES)[number];
  readonly complaint?: ComplaintState;
  readonly findings?: boolean;
  readonly after?: number;
  readonly limit: number;
}

export interface EncounterSummary {
  readonly id: string;
  readonly title: string | null;
  readonly tags: readonly string[];
  readonly ruleset: string;
  readonly kind: string;
  /** `playedAt`, or else when it was opened. The list is in this order, newest first. */
  readonly date: string;
  readonly endedAt: string | null;
  readonly result: Exclude<(typeof RESULTS)[number], 'finished'>;
  readonly winner: string | null;
  /** A ruling left it open from this action. */
  readonly suspendedFrom?: number;
  /** As it was played. */
  readonly findings: number;
  /** Those that no ruling has dealt with, and that the newest rules have not cleared. */
  readonly openFindings: number;
  /** Those that are still open. */
  readonly doubts: number;
  /** `open` while any is; otherwise how the latest ended. Null for anyone but staff and those in the fight. */
  readonly dispute: (typeof DISPUTE_STATES)[number] | null;
  /** `dispute` is the state of an appeal, and not of the complaint. */
  readonly ofAppeal?: true;
  /** What became of that dispute's complaint, and the same in words. */
  readonly complaint?: ComplaintState;
  readonly standing?: string;
  /** Why it does not count towards ratings yet, though it may. */
  readonly heldOut?: string;
  readonly confirmation: Confirmation;
  readonly public: boolean;
  readonly combatants: readonly {
    readonly id: string;
    readonly name: string;
    readonly side: string;
    readonly character: string | null;
  }[];
}

export interface EncounterList {
  readonly encounters: readonly EncounterSummary[];
  /** The `after` of the next page. A page can be short and still have one. */
  readonly next: string | null;
}

/** From the side of `character`, over finished fights on opposing sides, spars and annulled fights left out. */
export interface HeadToHead extends WinsAndLosses {
  readonly character: Named;
  readonly opponent: Named;
  /** The latest of those that the caller may read. */
  readonly encounters: readonly EncounterSummary[];
}
