import type { Named } from '#access';
import type { Favour } from '#engine';
import type { Lean } from '#standings';

/** How far back a history goes, in fights. */
export const FIGHTS_LOOKED_AT = { ofPlayer: 100, ofCommunity: 300 };
/** With fewer, one slip would swing a rate by more than two in a hundred. */
export const FEWEST_ACTIONS_FOR_A_RATE = 50;

export interface SlipCounts {
  readonly findings: number;
  /** Those that left their author's side better off, and worse off. Of the rest, neither can be said. */
  readonly forAuthor: number;
  readonly againstAuthor: number;
}

export interface SlipRate extends SlipCounts {
  readonly fights: number;
  readonly actions: number;
  /** Findings in a hundred actions. Null with too few actions. */
  readonly rate: number | null;
}

export interface SlipView {
  readonly encounter: string;
  readonly title: string;
  readonly date: string;
  readonly action: number;
  readonly rule: string;
  readonly message: string;
  readonly favours: Favour;
}

export interface FindingHistory {
  readonly member: Named;
  readonly player: SlipRate;
  /** Everyone else, in the community's latest fights. */
  readonly community: SlipRate;
  readonly lean: Lean;
  /** The commonest first. */
  readonly rules: readonly (SlipCounts & { readonly rule: string })[];
  /** The latest 50. */
  readonly findings: readonly SlipView[];
}
