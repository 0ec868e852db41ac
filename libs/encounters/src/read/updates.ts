import { type State, stateOf } from '#engine';
import type { Entry } from '../encounter';
import type { Receipt } from './overview';
import type { Reading } from './reading';
import { type ReplayStep, showStep } from './replay';
import { type RulingView, viewRuling } from './rulings';

/** One whole command, for someone who is following a fight. */
export interface Update extends Receipt {
  /** `state` is where a new reader starts; `changed` is a seed, a hidden post, or a change in who may read. */
  readonly kind: 'state' | 'opened' | 'action' | 'ruling' | 'changed';
  readonly time: string;
  readonly actions: number;
  readonly state: State;
  readonly step?: ReplayStep;
  /** On an action too, when it was staff's way of resuming play. */
  readonly ruling?: RulingView;
}

const PAGE = 25;

/** The commands after a revision. A reader who has no revision yet gets the state as it is now. */
export function updatesAfter(reading: Reading, after: number | undefined): Update[] {
  const { entries } = reading.encounter;
  if (after === undefined) return entries.slice(-1).map((entry) => ({ kind: 'state', ...summaryOf(entry) }));
  // A follower is nearly always at the end.
  const start = entries.findLastIndex(({ revision }) => revision <= after) + 1;
  return entries.slice(start, start + PAGE).map((entry, index) => updateOf(reading, entry, entries[start + index - 1]));
}

function summaryOf({ revision, hash, time, actions, fight }: Entry): Omit<Update, 'kind'> {
  return { revision, hash, time, actions, state: stateOf(fight) };
}

function updateOf(reading: Reading, entry: Entry, previous: Entry | undefined): Update {
  if (!previous) return { kind: 'opened', ...summaryOf(entry) };
  const played = entry.actions > previous.actions ? reading.encounter.actions[entry.actions - 1] : undefined;
  const made = entry.rulings > previous.rulings ? reading.encounter.rulings[entry.rulings - 1] : undefined;
  return {
    kind: played ? 'action' : made ? 'ruling' : 'changed',
    ...summaryOf(entry),
    step: played && showStep(reading, played.before, { step: played.step, fight: played.after }),
    ruling: made && viewRuling(reading, made),
  };
}
