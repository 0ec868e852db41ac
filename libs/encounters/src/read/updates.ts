import { type State, stateOf } from '#engine';
import type { Snapshot } from '../encounter';
import type { Receipt } from './overview';
import type { ViewedFight } from './viewed-fight';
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
export function updatesAfter(viewed: ViewedFight, after: number | undefined): Update[] {
  const { snapshots } = viewed.encounter;
  if (after === undefined) return snapshots.slice(-1).map((snapshot) => ({ kind: 'state', ...summaryOf(snapshot) }));
  // A follower is nearly always at the end.
  const start = snapshots.findLastIndex(({ revision }) => revision <= after) + 1;
  return snapshots
    .slice(start, start + PAGE)
    .map((snapshot, index) => updateOf(viewed, snapshot, snapshots[start + index - 1]));
}

function summaryOf({ revision, hash, time, actions, fight }: Snapshot): Omit<Update, 'kind'> {
  return { revision, hash, time, actions, state: stateOf(fight) };
}

function updateOf(viewed: ViewedFight, snapshot: Snapshot, previous: Snapshot | undefined): Update {
  if (!previous) return { kind: 'opened', ...summaryOf(snapshot) };
  const played = snapshot.actions > previous.actions ? viewed.encounter.actions[snapshot.actions - 1] : undefined;
  const made = snapshot.rulings > previous.rulings ? viewed.encounter.rulings[snapshot.rulings - 1] : undefined;
  return {
    kind: played ? 'action' : made ? 'ruling' : 'changed',
    ...summaryOf(snapshot),
    step: played && showStep(viewed, played.before, { step: played.step, fight: played.after }),
    ruling: made && viewRuling(viewed, made),
  };
}
