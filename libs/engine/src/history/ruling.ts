import type { Data } from '../data';
import type { Fact, FightEnded } from '../fight/facts';
import type { Step } from '../judge/step';
import type { Action, Answer, Values } from '../rules/action';
import type { Answers } from './doubts';
import type { FieldPath } from './patches';

/** How an amendment, which is stored whole, stands to those before it. */
interface Layer {
  /** Fields that staff named, and gave the value that they had. They hold if an earlier ruling is reversed. */
  readonly reaffirmed?: readonly FieldPath[];
  /** Staff did not ask for it: it is what the other amendments come to, after its own ruling's reversals. */
  readonly restated?: true;
}

interface Mending {
  /** It leaves a void or retracted action so. Changes that were stored without this brought the action back. */
  readonly keepsFate?: true;
}

/** One thing that staff decide. Only `amend-sheet` and an amended `join` can hold a secret. */
export type Change =
  | ({ readonly type: 'void' | 'correct' | 'retract'; readonly action: number } & Mending)
  | ({
      readonly type: 'amend';
      readonly action: number;
      /** The whole declaration as amended, without its prose. */
      readonly declaration: Action;
      readonly values?: Values;
    } & Layer &
      Mending)
  | ({ readonly type: 'amend-sheet'; readonly combatant: string; readonly sheet: Data } & Layer)
  | { readonly type: 'declare'; readonly winner: string | null }
  | { readonly type: 'annul' }
  /** Settles the doubts that rest on an assumption of the draft. */
  | { readonly type: 'answer'; readonly question: string; readonly answer: Answer }
  | { readonly type: 'reverse'; readonly ruling: string }
  /** Actions from `from` on, which no longer count, are given back. */
  | { readonly type: 'resume'; readonly from: number };

export interface Decision {
  readonly id: string;
  /** How many actions the fight had when it was made. */
  readonly after: number;
  readonly changes: readonly Change[];
}

/** A result that staff have put in place of the fight's own. */
export interface Verdict {
  readonly after: number;
  readonly fact: FightEnded;
}

/** A decision with its consequences, so that it replays without running a rule. */
export interface Ruling extends Decision {
  /** The opening's facts, if they are no longer what they were. */
  readonly opening?: readonly Fact[];
  /** The steps that are no longer what they were, without their actions' prose. */
  readonly steps: readonly Step[];
  /** The verdict in force from now on, whichever ruling gave it. */
  readonly verdict?: Verdict;
  /** The fight has lost its result, or is undetermined, from this action. Staff must declare one or resume play. */
  readonly suspendedFrom?: number;
}

export interface Amendment {
  readonly declaration: Action;
  readonly values?: Values;
}

/** What a list of decisions comes to, once reversals have been taken out. */
export interface Amendments {
  readonly fates: ReadonlyMap<number, 'void' | 'correct' | 'retract'>;
  readonly actions: ReadonlyMap<number, Amendment>;
  readonly sheets: ReadonlyMap<string, Data>;
  readonly answers: Answers;
  readonly verdict?: Verdict;
  /** How many actions the fight had when staff last let play go on. */
  readonly resumedAfter: number;
}

/** The ids of the decisions that a later one, itself in force, has reversed. */
export function reversedIn(decisions: readonly Decision[]): Set<string> {
  const reversed = new Set<string>();
  for (const { id, changes } of decisions.toReversed()) {
    if (reversed.has(id)) continue;
    for (const change of changes) if (change.type === 'reverse') reversed.add(change.ruling);
  }
  return reversed;
}

/** A ruling's changes as staff asked for them, without what is only stored to keep rulings apart. */
export function askedIn({ changes }: Decision): Change[] {
  return changes.flatMap((change) => {
    const { restated, reaffirmed, keepsFate, ...asked }: Change & Layer & Mending = change;
    return restated ? [] : [asked];
  });
}

export function amendmentsOf(decisions: readonly Decision[]): Amendments {
  const reversed = reversedIn(decisions);
  const fates = new Map<number, 'void' | 'correct' | 'retract'>();
  const actions = new Map<number, Amendment>();
  const sheets = new Map<string, Data>();
  const answers = new Map<string, Answer>();
  let verdict: Verdict | undefined;
  let resumedAfter = -1;
  const mend = ({ action, keepsFate }: Mending & { readonly action: number }) => {
    if (!keepsFate || !fates.has(action)) fates.set(action, 'correct');
  };

  for (const { after, changes } of decisions.filter(({ id }) => !reversed.has(id))) {
    for (const change of changes) {
      switch (change.type) {
        case 'void':
        case 'retract':
          fates.set(change.action, change.type);
          if (change.type === 'retract') resumedAfter = after;
          break;
        case 'correct':
          mend(change);
          forgetValues(actions, change.action);
          break;
        case 'amend':
          if (!change.restated) mend(change);
          actions.set(change.action, change);
          break;
        case 'amend-sheet':
          sheets.set(change.combatant, change.sheet);
          break;
        case 'answer':
          answers.set(change.question, change.answer);
          break;
        case 'declare':
          verdict = { after, fact: { type: 'FightEnded', winner: change.winner, how: 'declared' } };
          break;
        case 'annul':
          verdict = { after, fact: { type: 'FightEnded', winner: null, how: 'annulled' } };
          break;
        case 'resume':
          for (let action = change.from; action <= after; action++)
            if (fates.get(action) !== 'void') fates.set(action, 'retract');
          resumedAfter = after;
          verdict = undefined;
          break;
        case 'reverse':
          break;
      }
    }
  }
  return { fates, actions, sheets, answers, verdict, resumedAfter };
}

/** Correcting an action takes the rules' values, even over those that staff set before. */
function forgetValues(actions: Map<number, Amendment>, action: number): void {
  const declaration = actions.get(action)?.declaration;
  if (declaration) actions.set(action, { declaration });
}
