import type { RegisterNotes } from '#encounters';
import type { FindCharacter, Ruleset } from '#engine';
import type { Member } from '../access/access.types';

export interface PinRequest {
  readonly ruleset: Ruleset;
  /** When the fight was played, or now. */
  readonly at: string;
  /** The fight came with its actions. */
  readonly imported: boolean;
  readonly sparring: boolean;
  readonly encounter: string;
  readonly caller: Member;
}

/** A character whom the record gives as hurt at the fight's date, in an imported fight that does not say how they came. */
export interface HurtEntrant {
  readonly combatant: string;
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** The notes and the list fill as `findCharacter` is called. */
export interface Pins {
  readonly findCharacter: FindCharacter;
  readonly registerNotes: RegisterNotes;
  readonly hurt: readonly HurtEntrant[];
}

/** Reads registered characters as they stand, for a fight to pin. The fight is locked meanwhile, so it must not read one. */
export abstract class CharacterPins {
  abstract pin(ids: string[], request: PinRequest): Promise<Pins>;

  /** Whether a member plays in an unfinished fight with any of these characters. */
  abstract isFacing(member: string, ids: readonly string[]): Promise<boolean>;
}
