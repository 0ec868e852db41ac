import type { Named } from '#access';
import type { DuelCommand } from './decide';
import type { DuelState } from './duel';
import type { DuelKind } from './events';

export interface DuellistView {
  readonly character: Named;
  readonly player: Named;
  readonly accepted: boolean;
}

export interface DuelView {
  readonly id: string;
  /** Such as "Ash against Bo". */
  readonly title: string;
  readonly state: DuelState;
  readonly ruleset: string;
  readonly kind: DuelKind;
  readonly challenger: DuellistView;
  readonly opponents: readonly DuellistView[];
  /** Null if it needs none. `member` is null while any GM may take it on. */
  readonly gm: { readonly member: Named | null; readonly agreed: boolean } | null;
  readonly issuedAt: string;
  readonly expiresAt: string;
  readonly declinedBy: Named | null;
  /** Why it was called off. */
  readonly reason: string | null;
  /** Its fight, once everyone has accepted. */
  readonly encounter: string | null;
  /** What the caller may do now. `run` is agreeing to be its GM. */
  readonly may: readonly DuelCommand[];
}

export interface DuelList {
  readonly duels: readonly DuelView[];
  /** Send it as `after` for the next page. */
  readonly next: string | null;
}

export interface BlockList {
  readonly blocked: readonly Named[];
}

export interface GmList {
  readonly gms: readonly Named[];
}
