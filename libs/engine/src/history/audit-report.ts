import type { State } from '../fight/state';
import type { Finding } from '../judge/step';
import type { Values } from '../rules/action';
import type { AskedDoubt } from './doubts';
import type { OtherReading } from './other-readings';

export interface AuditedFinding extends Finding {
  /** Putting this one right, alone, changes the winner. Null in a fight with too many findings to try them all. */
  readonly decisive: boolean | null;
  /** The same of the fight as ruled, where a later ruling has made that another answer. */
  readonly decisiveAsRuled?: boolean | null;
  /** It decided an earlier result, which this ruling withdrew before play went on. */
  readonly decidedUntil?: string;
  /** A ruling has dealt with its action, or the fight as ruled no longer has this breach. */
  readonly ruled?: true;
  /** The newest rules find no such breach. */
  readonly cleared?: true;
}

export interface AuditNote {
  readonly action: number;
  readonly rule: string;
  readonly message: string;
}

export interface AuditReport {
  readonly ruleset: string;
  readonly rulesetVersion: number;
  readonly engineVersion: number;
  readonly actions: number;
  readonly findings: readonly AuditedFinding[];
  /** Those that are still open: not answered, and on no action that a ruling has dealt with. */
  readonly doubts: readonly AskedDoubt[];
  /** The actions with a figure that staff have said was misread. They can part the two results with no finding. */
  readonly misread?: readonly number[];
  readonly warnings: readonly AuditNote[];
  readonly discretion: readonly AuditNote[];
  readonly unchecked: readonly AuditNote[];
  readonly readings: readonly OtherReading[];
  /** As played, by action number. */
  readonly values: Readonly<Record<number, Values>>;
  readonly asPlayed: State;
  readonly byRules: State;
  /** Only once there has been a ruling. */
  readonly asRuled?: State;
  /** Only where they say something else than the rules that the fight pinned. */
  readonly newest?: NewestRules;
}

/** What the newest rules say of a fight that pinned older ones. */
export interface NewestRules {
  readonly engineVersion: number;
  readonly rulesetVersion: number;
  /** All of theirs. Those that the pinned rules do not make are `added`. */
  readonly findings: readonly (AuditedFinding & { readonly added?: true })[];
  readonly asPlayed: State;
  readonly byRules: State;
}
