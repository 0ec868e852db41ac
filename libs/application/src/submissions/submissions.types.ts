import type { EncounterView } from '#encounters';
import type { Allowance, DraftAnswer, ImportRequest } from '../imports/imports.types';

/** What one player may send. A week of busy chat is under a megabyte. */
export const PLAYERS_ALLOWANCE = { mostBytes: 2 * 1024 * 1024, mostHeld: 4 } as const satisfies Allowance;
export const MOST_LOGS_SUBMITTED = 3;
/** Of one member's fights that nobody has confirmed or annulled. */
export const MOST_WAITING = 10;

/** The code of the warning under which a fight keeps each thing that is its submitter's word, and not its log's. */
export const SUBMITTERS_WORD = 'submitters-word';

export interface SubmissionRequest extends ImportRequest {
  complaint?: { reason: string; action?: number };
}

export interface SubmissionDraft extends DraftAnswer {
  /** What the opponent will be told that the sender changed or chose. */
  disclosures: string[];
}

export interface SubmittedFight extends EncounterView {
  /** The dispute that the complaint opened. */
  readonly dispute?: string;
}
