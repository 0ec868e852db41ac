import type { Named } from '#access';
import type { WinsAndLosses } from '#characters';
import type { Confirmation } from '#encounters';
import type { TimeSpan } from '../paging';

export const RESULTS = ['unfinished', 'finished', 'won', 'draw', 'annulled'] as const;
export const DISPUTE_STATES = ['none', 'open', 'upheld', 'rejected', 'withdrawn'] as const;

export interface SearchRequest extends TimeSpan {
  readonly q?: string;
  readonly character?: string;
  readonly opponent?: string;
  readonly player?: string;
  readonly ruleset?: string;
  readonly kind?: string;
  readonly result?: (typeof RESULTS)[number];
  readonly dispute?: (typeof DISPUTE_STATES)[number];
  readonly findings?: boolean;
  readonly after?: number;
  readonly limit: number;
}

export interface EncounterSummary {
  readonly id: string;
  readonly title: string | null;
  readonly ruleset: string;
  readonly kind: string;
  /** `playedAt`, or else when it was opened. The list is in this order, newest first. */
  readonly date: string;
  readonly endedAt: string | null;
  readonly result: Exclude<(typeof RESULTS)[number], 'finished'>;
  readonly winner: string | null;
  readonly findings: number;
  /** Those that are still open. */
  readonly doubts: number;
  /** `open` while any is; otherwise how the latest ended. Null for anyone but staff and those in the fight. */
  readonly dispute: (typeof DISPUTE_STATES)[number] | null;
  /** `dispute` is the state of an appeal, and not of the complaint. */
  readonly ofAppeal?: true;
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
