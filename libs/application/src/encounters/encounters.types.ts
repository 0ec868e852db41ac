import type { Decided, EncounterView, Receipt, RulingEffect, RulingView, Situation } from '#encounters';
import type { RulesetDescription, State } from '#engine';
import type { RatingPreview } from '../standings/standings.types';

export interface OpenedFight extends EncounterView {
  /** Only when the file's encoding was guessed. */
  readonly warnings?: readonly string[];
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

export interface ReportParts {
  /** Each fits one Discord message. */
  readonly parts: readonly string[];
}

export interface RulingDetail extends RulingView {
  readonly effect: RulingEffect;
}

export interface RulingPreview extends RulingEffect, Receipt {
  readonly decided: readonly Decided[];
  /** The same as `after`. */
  readonly state: State;
  readonly ratings: RatingPreview;
  /** What staff would be left to do afterwards. */
  readonly warning?: string;
}

export interface RulesetList {
  readonly rulesets: readonly (Pick<RulesetDescription, 'id' | 'version' | 'name' | 'summary' | 'credit'> & {
    /** It takes no new fights or characters. */
    readonly retired?: true;
  })[];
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
