// The shapes of the answers about fights. Nothing here imports Nest, so a client may import these types.
import type { EncounterView, Receipt, RulingEffect, RulingView, Situation } from '#encounters';
import type { Move, RulesetDescription, State } from '#engine';

export type {
  ActionAnswer,
  Bundle,
  EncounterView,
  EventPage,
  EventView,
  QuotationView,
  Receipt,
  Replay,
  ReplayStep,
  RulingEffect,
  RulingView,
  Update,
  Verification,
} from '#encounters';
export type { AuditReport, Odds, Recap, RulesetDescription, State } from '#engine';

export interface OpenedFight extends EncounterView {
  /** Only when the file's encoding was guessed. */
  readonly warnings?: readonly string[];
}

export interface Moves extends Receipt {
  readonly turn: string | null;
  /** `yours` says whether the asker may send it. */
  readonly moves: readonly (Move & { readonly yours: boolean })[];
}

export interface ShareLink extends Receipt {
  readonly token: string;
  /** Opens the fight in the console, with no key. */
  readonly link: string;
}

export interface TrackerView extends Situation {
  readonly id: string;
  readonly revision: number;
  readonly actions: number;
  readonly over: boolean;
  readonly winner: string | null;
}

export interface RulingAnswer extends RulingView, Receipt {
  readonly state: State;
}

export interface RulingList {
  readonly rulings: readonly (RulingView & { readonly authorName: string })[];
}

export interface RulingDetail extends RulingView {
  readonly effect: RulingEffect;
}

export interface RulingPreview<Ratings = unknown> extends RulingEffect, Receipt {
  /** The same as `after`. */
  readonly state: State;
  readonly ratings?: Ratings;
}

export interface RulesetList {
  readonly rulesets: readonly Pick<RulesetDescription, 'id' | 'version' | 'name' | 'summary' | 'credit'>[];
}

export interface PublicKeys {
  readonly keys: readonly { readonly id: string; readonly publicKey: string; readonly current: boolean }[];
}

export interface Sweep {
  readonly streams: number;
  readonly events: number;
  /** The first bad event of each broken stream. */
  readonly damage: readonly { readonly stream: string; readonly revision: number; readonly reason: string }[];
}
