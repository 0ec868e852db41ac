import {
  askedIn,
  type Change,
  type Played,
  reversedIn,
  type Ruling,
  rulingsDuringPlay,
  type Step,
  type View,
} from '#engine';
import type { Encounter } from '../encounter';
import { accountOf, inPublic } from './ruling-account';

/** Play that was sent after a ruling rests on it, even if it is reversed later. */
export interface PlayedOn {
  /** The first action that went on from it. */
  readonly action: number;
  readonly text: string;
}

const firstPlayAfter = ({ steps }: Played, { after }: Ruling) =>
  steps.find(({ number, action }) => number > after && action.type !== 'post')?.number;

export function playedOnFrom(history: Played, ruling: Ruling): PlayedOn | undefined {
  const action = firstPlayAfter(history, ruling);
  const isReversedIn = (rulings: readonly Ruling[]) => reversedIn(rulings).has(ruling.id);
  if (action === undefined || isReversedIn(history.rulings.filter(({ after }) => after < action))) return undefined;
  // By the rules, a doubt has its latest answer, whenever that was given.
  const holds = !isReversedIn(rulingsDuringPlay(history)) && askedIn(ruling).some(({ type }) => type !== 'answer');
  const views = holds ? 'as played and by the rules' : 'as played';
  const reversal = holds && isReversedIn(history.rulings) ? ' Reversing it changed only the fight as ruled.' : '';
  return {
    action,
    text: `Play went on from ruling ${ruling.id} at action ${action}, so it is part of the fight ${views}.${reversal}`,
  };
}

/** What a view owes to rulings at one step, where it would otherwise seem to contradict itself or another view. */
export function rulingNotesOn(encounter: Encounter, view: View, step: Step): string[] | undefined {
  if (encounter.rulings.length === 0 || step.action.type === 'post') return undefined;
  const notes = view === 'as-played' ? madeJustBefore(encounter, step) : mendingsOf(encounter.history, view, step);
  return notes.length > 0 ? notes : undefined;
}

/** As played, the earlier steps stay as the table saw them, and the fight jumps here. */
function madeJustBefore(encounter: Encounter, { number }: Step): string[] {
  const { history, rulings } = encounter;
  return rulings
    .filter(({ ruling }) => ruling.after < number && isOnlyPosts(history, ruling.after, number - 1))
    .map((made) => {
      const { decided, result } = accountOf(encounter, inPublic(encounter), made);
      const decisions = decided.map(({ text }) => text).join(' ');
      return `Ruling ${made.ruling.id} came before this action. ${decisions} Result then: ${result}.`;
    });
}

function isOnlyPosts({ steps }: Played, after: number, upTo: number): boolean {
  for (let index = upTo - 1; index >= after; index--) if (steps[index]?.action.type !== 'post') return false;
  return true;
}

function mendingsOf(history: Played, view: Exclude<View, 'as-played'>, step: Step): string[] {
  const rulings = view === 'by-rules' ? rulingsDuringPlay(history) : history.rulings;
  const [reversed, sinceReversed] = [reversedIn(rulings), reversedIn(history.rulings)];
  const why = view === 'by-rules' ? ' Play went on from that ruling, so it holds here too.' : '';
  return rulings
    .filter(({ id, after }) => after >= step.number && !reversed.has(id))
    .flatMap((ruling) => {
      const verbs = new Set(askedIn(ruling).flatMap((change) => doneTo(step, change) ?? []));
      const name = `Ruling ${ruling.id}${sinceReversed.has(ruling.id) ? ' (since reversed)' : ''}`;
      return verbs.size > 0 ? [`${name} ${[...verbs].join(' and ')} this action.${why}`] : [];
    });
}

const VERBS = { void: 'voided', retract: 'took back', amend: 'amended', correct: 'corrected' };

function doneTo({ number, standing }: Step, change: Change): string | undefined {
  if (change.type === 'resume') return number >= change.from && standing === 'retracted' ? VERBS.retract : undefined;
  return 'action' in change && change.action === number ? VERBS[change.type] : undefined;
}
