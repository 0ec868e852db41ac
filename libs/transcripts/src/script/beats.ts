import type { Person } from '../english/grammar';
import type { Figure } from './figures';
import type { Line, Said, Throw } from './script';

interface Keyed {
  readonly key: string;
  /** Where in the script it is read, which need not be where it was said. */
  readonly order: number;
}

export interface RollBeat extends Keyed {
  readonly kind: 'roll';
  readonly line: Throw;
}

export interface FigureBeat extends Keyed {
  readonly kind: 'figure';
  readonly line: Said;
  readonly figure: Figure;
  /** The roll that it was said ahead of, and may be about. */
  readonly ahead: Throw | undefined;
  readonly isCorrection: boolean;
}

/** Words that may declare an action with no roll. */
export interface DeclarationBeat extends Keyed {
  readonly kind: 'declaration';
  readonly line: Said;
  readonly type: string;
  readonly weight: number;
  readonly subject: Person | undefined;
}

export interface JoinBeat extends Keyed {
  readonly kind: 'join';
  readonly line: Line;
  readonly fighter: string;
}

export interface EndBeat extends Keyed {
  readonly kind: 'end';
  readonly line: Line;
}

/** One thing in a log that calls for a reading. */
export type Beat = RollBeat | FigureBeat | DeclarationBeat | JoinBeat | EndBeat;

/** The rolls around a sentence. */
export interface Around {
  readonly last: Throw | undefined;
  readonly near: readonly Throw[];
  readonly next: readonly Throw[];
  /** How many messages have begun since the last. */
  readonly messages: number;
}
