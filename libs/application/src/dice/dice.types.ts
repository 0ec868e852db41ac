import type { Named } from '#access';
import type { DiceReport } from '#standings';

/** Server and reported dice are never pooled. */
export interface DiceBySource {
  readonly server: DiceReport;
  readonly reported: DiceReport;
}

export interface FightDice {
  readonly combatants: readonly (Named & DiceBySource & { readonly character: string | null })[];
}

export interface CharacterDice extends DiceBySource {
  readonly character: Named;
  /** Oldest first. `z` is that month's luck alone. */
  readonly months: readonly {
    readonly month: string;
    readonly source: string;
    readonly rolls: number;
    readonly z: number;
  }[];
}

export interface DiceFlags {
  readonly tested: number;
  readonly flagged: readonly { readonly character: Named; readonly source: string; readonly report: DiceReport }[];
}
