import type { Named } from '#access';
import type { DisputeCommand } from './decide';
import type { ThreadItem } from './dispute';
import type { DisputeState } from './events';
import type { ComplaintStanding } from './standing';

export interface ThreadEntry {
  /** From 1. */
  readonly number: number;
  readonly kind: ThreadItem['kind'];
  readonly author: Named;
  readonly time: string;
  /** Null where nothing was said, or staff have hidden it. */
  readonly text: string | null;
  readonly hidden: boolean;
  readonly onBehalfOf: string | null;
  /** Of an `assigned` entry: null when the dispute was handed back. */
  readonly assignee: Named | null;
  /** Of an `upheld` entry, when a ruling settled the dispute. */
  readonly ruling: string | null;
}

export interface DisputeView extends ComplaintStanding {
  readonly id: string;
  readonly encounter: { readonly id: string; readonly title: string; readonly ruleset: string };
  /** Null when the whole fight is contested. */
  readonly action: number | null;
  readonly state: DisputeState;
  readonly appealed: boolean;
  /** The thread's entry that appealed. */
  readonly appeal: ThreadEntry | null;
  readonly reason: string | null;
  readonly openedBy: Named;
  readonly onBehalfOf: string | null;
  readonly openedAt: string;
  /** When it was opened or, after an appeal, appealed. */
  readonly waitingSince: string;
  readonly assignee: Named | null;
  readonly thread: readonly ThreadEntry[];
  /** What the caller may do now. `decide` also means that they may settle it with a ruling. */
  readonly may: readonly DisputeCommand[];
  /** The staff to whom the caller may give it. */
  readonly assignable: readonly Named[];
}

/** It leaves out the findings of older rules that the newest have cleared. */
export interface AuditSummary {
  readonly findings: number;
  readonly doubts: number;
  /** Those on which the result still rests. */
  readonly decisive: number;
  /** Those that rulings have dealt with. */
  readonly ruled: number;
  /** Those on the contested action. */
  readonly onAction: number;
  /** Of those that still count, the one to read first: decisive if any is, and on the contested action if any is. */
  readonly first: { readonly action: number; readonly rule: string; readonly message: string } | null;
  readonly winnerAsPlayed: string | null;
  readonly winnerByRules: string | null;
}

export interface QueuedDispute extends Omit<DisputeView, 'thread'> {
  readonly messages: number;
  readonly audit: AuditSummary;
}

export interface DisputeQueue {
  readonly disputes: readonly QueuedDispute[];
  /** Send it as `after` for the next page. */
  readonly next: string | null;
}

export interface FightDisputes {
  readonly disputes: readonly DisputeView[];
  /** Why the caller cannot contest this fight now, or null if they can. */
  readonly cannotOpen: string | null;
}
