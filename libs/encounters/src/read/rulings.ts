import { askedIn, type Change, type Outcome, outcomeOf, reversedIn } from '#engine';
import { Refusal } from '#refusal';
import { type PlayedOn, playedOnFrom } from '../account/played-on';
import { accountOf, type RulingAccount } from '../account/ruling-account';
import type { MadeRuling } from '../encounter';
import { type Settlement, settlementsOf } from './doubts';
import type { ViewedFight } from './viewed-fight';

export interface RulingView extends RulingAccount {
  readonly id: string;
  readonly author: string;
  readonly time: string;
  readonly reason: string;
  readonly dispute?: string;
  /** It only took actions back at the table. */
  readonly undo?: true;
  /** How many actions the fight had when it was made. */
  readonly after: number;
  readonly changes: readonly Change[];
  /** What each of its answers came to. */
  readonly settles: readonly Settlement[];
  readonly outcome: { readonly before: Outcome; readonly after: Outcome };
  /** It left the fight open from this action. */
  readonly suspendedFrom?: number;
  readonly reversed: boolean;
  readonly playedOn?: PlayedOn;
}

export function viewRulings(viewed: ViewedFight): RulingView[] {
  const reversed = reversedIn(viewed.encounter.history.rulings);
  return viewed.encounter.rulings.map((made) => viewRuling(viewed, made, reversed));
}

export function viewRuling(
  { encounter, filter }: ViewedFight,
  made: MadeRuling,
  reversed = reversedIn(encounter.history.rulings),
): RulingView {
  const { ruling, author, time, reason, dispute, undo, before, after } = made;
  const { steps, rulings } = encounter.history;
  return {
    id: ruling.id,
    author,
    time,
    reason,
    dispute,
    undo,
    after: ruling.after,
    changes: askedIn(ruling).map((change) => filter.change(change)),
    ...accountOf(encounter, filter, made),
    settles: encounter.hiddenWords.mask(
      settlementsOf(steps, rulings.slice(0, rulings.findIndex(({ id }) => id === ruling.id) + 1)),
    ),
    outcome: { before: outcomeOf(before), after: outcomeOf(after) },
    suspendedFrom: ruling.suspendedFrom,
    reversed: reversed.has(ruling.id),
    playedOn: playedOnFrom(encounter.history, ruling),
  };
}

export function findRuling({ encounter }: ViewedFight, id: string): MadeRuling {
  const made = encounter.rulings.find(({ ruling }) => ruling.id === id);
  if (!made) throw new Refusal('not-found', 'This fight has no such ruling.');
  return made;
}
