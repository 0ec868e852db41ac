import { signed, type Combatant, type Data, type Path, type Stage } from '#engine';
import { GAME_LIMITS } from '../limits';

export type Kind =
  | { readonly is: 'number' | 'truth' }
  /** `sides` lists those that the game itself names, and `onSheet` says that a sheet may name others. */
  | { readonly is: 'dice'; readonly sides: readonly number[]; readonly onSheet?: true; readonly isLone?: boolean }
  | { readonly is: 'word'; readonly choices?: readonly string[] }
  | { readonly is: 'list'; readonly of: Kind };

export const NUMBER: Kind = { is: 'number' };
export const TRUTH: Kind = { is: 'truth' };

export const KIND_NAMES: Readonly<Record<Kind['is'], string>> = {
  number: 'a number',
  truth: 'a yes or no',
  dice: 'dice',
  word: 'a word',
  list: 'a list',
};

/** What a name stands for while its step has not been taken. */
export const NOTHING: Readonly<Record<Kind['is'], unknown>> = {
  number: 0,
  truth: false,
  dice: { count: 0, sides: 6, bonus: 0 },
  word: 'none',
  list: [],
};

/** All that a formula can see. */
export interface Scene {
  /** Absent while a sheet is turned into a fighter, and while the order is arranged. */
  readonly stage?: Stage;
  readonly options: Data;
  readonly actor: string;
  readonly target?: string;
  /** What has been chosen, rolled and worked out so far. */
  readonly known: Map<string, unknown>;
  /** What was known to the attack that is being answered. */
  readonly incoming?: Map<string, unknown>;
  readonly round: number;
  who(id: string): Combatant;
  fighters(): readonly Combatant[];
}

/** Hears of what a game file leaves undefined, such as a division by zero. Play goes on with 0. */
export type OnFault = (scene: Scene, path: Path, message: string) => void;

export interface Term {
  readonly sign: 1 | -1;
  readonly formula: Formula;
}

export interface Formula<T = unknown> {
  readonly kind: Kind;
  /** Every name that it uses. */
  readonly reads: readonly string[];
  /** A measure of the work that it takes. */
  readonly parts: number;
  /** Where it is a sum. */
  readonly terms?: readonly Term[];
  of(scene: Scene): T;
  /** Its working, with each name's value. Of a condition, it says what is so, and not what was asked. */
  tell(scene: Scene): string;
  /** What a sum calls it. By default, its working. */
  label?(scene: Scene): string;
}

export function constant(kind: Kind, value: unknown): Formula {
  return { kind, reads: [], parts: 1, of: () => value, tell: () => shown(value), label: () => '' };
}

/** A formula that is only a name. */
export function named(kind: Kind, label: string, of: (scene: Scene) => unknown): Formula {
  const tell = (scene: Scene) => {
    if (kind.is === 'truth') return of(scene) ? label : `not ${label}`;
    return `${label} ${shown(of(scene))}`.trim();
  };
  return { kind, reads: [], parts: 1, of, tell, label: () => label };
}

export function madeOf(parts: readonly Formula[]): Pick<Formula, 'reads' | 'parts'> {
  return {
    reads: [...new Set(parts.flatMap(({ reads }) => reads))],
    parts: parts.reduce((total, part) => total + part.parts, 1),
  };
}

export function shown(value: unknown): string {
  if (typeof value === 'number') return signed(Math.round(value * 100) / 100);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  return typeof value === 'string' ? value : '';
}

/** Takes off the dust of binary fractions, so that 70 × 0.1 is 7 and no more. */
export function exact(amount: number): number {
  return Number.isInteger(amount) ? amount : Math.round(amount * 1e9) / 1e9;
}

export function bounded(amount: number): number {
  return Math.max(-GAME_LIMITS.number, Math.min(GAME_LIMITS.number, amount)) + 0;
}

/** Whatever is kept is a whole number, rounded down. */
export function whole(amount: number): number {
  return bounded(Math.floor(exact(amount)));
}
