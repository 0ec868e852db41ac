import type { Action, Path, Stage, Table, Term, Value, Values } from '#engine';
import type { StepText } from '../format/step';
import type { Kind, Scene } from '../formulas/formula';
import type { Meaning, Scope } from '../formulas/scope';
import type { Declared, Role } from '../names';
import type { Rulebook } from '../rulebook';

/** A game while it is compiled. */
export interface Workshop extends Declared {
  readonly scopes: { readonly sheet: Scope; readonly fighter: Scope };
  readonly rulebook: Rulebook;
  /** By each answer: the names that the attacks which await it have worked out. */
  readonly incoming: Map<string, Map<string, Meaning>>;
  /** What each attack does unanswered, by where it is in the file. */
  readonly unanswered: Map<string, Run>;
  steps: number;
}

/** A scene in which things happen. Only an action has a table, with its dice and its claims. */
export interface Play extends Scene {
  readonly stage: Stage;
  readonly turn?: Turn;
  /** Tells the values of several targets apart. */
  readonly suffix: string;
  /** The status whose steps these are. */
  readonly cause?: string;
}

export interface Turn {
  readonly table: Table;
  readonly action: Action;
  readonly targets: readonly string[];
  /** The values that have been worked out, and the dice that have been rolled. */
  readonly done: Set<string>;
  /** Those whose health has changed. */
  readonly touched: Set<string>;
  /** Only a total is known of dice whose faces matter, so what the table made of them stands. */
  isOnTrust: boolean;
}

export type Run = (play: Play) => void;

export interface PlannedValue {
  readonly kind: Kind;
  readonly rule: string;
  readonly words?: StepText['words'];
  readonly called?: Term;
  readonly isBeforeDice: boolean;
  readonly isForEach: boolean;
  /** What must have been so for it to come up. */
  readonly implies: Values;
  readonly source: 'formula' | 'dice' | 'sum' | 'successes';
  /** It is health that someone loses, or regains. */
  effect?: 'hurt' | 'heal';
  /** It is dice with something added. */
  isTotal?: true;
}

export interface PlannedRoll {
  readonly kind: Kind & { is: 'dice' };
  readonly by: Role;
  readonly low: boolean;
  /** Not every die need count. */
  readonly keeps: boolean;
  /** The value that is its own total. */
  readonly value?: string;
  /** The value that a dice bot's total is, when something was added to the dice. */
  total?: { readonly value: string; readonly isSure: boolean };
}

/** What the steps of one action turn out to need, which the engine and the importer must be told ahead. */
export class Plan {
  readonly values = new Map<string, PlannedValue>();
  readonly rolls = new Map<string, PlannedRoll>();
  /** The values that take a GM's modifiers, and which way. */
  readonly modifiers = new Map<string, 1 | -1>();
  /** What formulas ask of the dice. Odds tell two rolls apart by these alone. */
  readonly features = new Set<string>();
  /** The names that are sure to have been given by now. */
  readonly given = new Set<string>();
  changesHealth = false;
  flees = false;
  /** Whether its first roll is one that it can do without. */
  mayGoUnrolled = false;

  /** `valueNames` are those that any of its `value` steps gives. */
  constructor(readonly valueNames: readonly string[] = []) {}
}

/** Where a step stands. */
export interface Site {
  readonly game: Workshop;
  readonly path: Path;
  readonly scope: Scope;
  /** The scope that holds the action's own names, which is `scope` outside `each`. */
  readonly scopes: readonly Scope[];
  readonly plan: Plan;
  readonly rule: string | undefined;
  /** Whom each word for a fighter means. */
  readonly roles: Readonly<Record<string, Role>>;
  /** Without one, nothing can be rolled, claimed or refused. */
  readonly hasTable: boolean;
  readonly targets: 'none' | 'one' | 'several' | 'each';
  readonly depth: number;
  /** What the conditions around it say of earlier values. */
  readonly implies: Readonly<Record<string, Value>>;
  readonly isConditional: boolean;
}

export function playOn(stage: Stage, actor: string, more?: Partial<Play>): Play {
  return {
    stage,
    options: stage.options,
    actor,
    known: new Map(),
    round: stage.fight.round,
    suffix: '',
    who: (id) => stage.who(id),
    fighters: () => stage.fight.combatants,
    ...more,
  };
}
