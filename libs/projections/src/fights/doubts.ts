import { amendmentsOf, askedIn, fateOf, type Change, type Decision, type Doubt } from '#engine';

/** A fight's doubts, and as much of its rulings as bears on them. */
export interface DoubtRecord {
  readonly doubts: Doubt[];
  readonly rulings: Decision[];
}

/** An amendment can hold a secret, and all that matters here is that its action was dealt with. */
export function noteRuling({ rulings }: DoubtRecord, decision: Decision): void {
  const { id, after } = decision;
  const bare = askedIn(decision).flatMap((change): Change[] => {
    if (change.type === 'amend') return [{ type: 'correct', action: change.action }];
    return change.type === 'amend-sheet' ? [] : [change];
  });
  rulings.push({ id, after, changes: bare });
}

/** How many staff have made findings, and how many are still open. */
export function tallyOf({ doubts, rulings }: DoubtRecord = { doubts: [], rulings: [] }) {
  const { answers, fates } = amendmentsOf(rulings);
  return {
    confirmed: doubts.filter((doubt) => fateOf(doubt, answers) === 'confirmed').length,
    open: doubts.filter((doubt) => fateOf(doubt, answers) === 'open' && !fates.has(doubt.action)).length,
  };
}
