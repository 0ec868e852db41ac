import { sameData } from '../data';
import { aftermathIn } from '../judge/aftermath';
import type { Step } from '../judge/step';
import { withoutProse } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import type { FightHistory } from './fight-history';
import { hindsightOf, Retrial } from './retrial';
import { amendmentsOf, type Amendments, type Change, type Ruling } from './ruling';
import { lastMoment, timelineUnder, type Timeline } from './timeline';

/** Works out what a ruling would do. Nothing changes until the caller adds it, so this is also its preview. */
export function decideRuling(ruleset: Ruleset, history: FightHistory, id: string, asked: readonly Change[]): Ruling {
  const { steps, rulings } = history;
  const retry = (changes: readonly Change[]) => {
    const amendments = amendmentsOf([...rulings, { id, after: steps.length, changes }]);
    const retrial = new Retrial(ruleset, history.sheets, { amendments, hindsight: hindsightOf(steps) });
    const opening = retrial.open(history.setup);
    return { changes, amendments, opening, timeline: retrial.timeline(opening, steps) };
  };

  let outcome = retry(asked);
  if (asked.some(({ type }) => type === 'resume')) {
    // Where play resumes is only known once the other changes have been tried.
    const from = stallingPoint(outcome.timeline);
    outcome = retry(asked.map((change) => (change.type === 'resume' ? { type: 'resume', from } : change)));
  }

  const { changes, amendments, opening, timeline } = outcome;
  const before = timelineUnder(history, rulings);
  const openingBefore = rulings.findLast((ruling) => ruling.opening)?.opening ?? history.opening.facts;
  const rejudged = timeline.moments.map(({ step }) => ({ ...step, action: withoutProse(step.action) }));
  return {
    id,
    after: steps.length,
    changes,
    opening: sameData(opening.facts, openingBefore) ? undefined : opening.facts,
    steps: rejudged.filter((step, index) => differs(step, before.moments[index]?.step)),
    verdict: amendments.verdict,
    suspendedFrom: isSuspended(steps, amendments, timeline) ? stallingPoint(timeline) : undefined,
  };
}

/** Remarks are left out: those on unused dice and claims are only made the first time. */
function differs(step: Step, before: Step | undefined): boolean {
  return (
    !before || !sameData({ ...step, remarks: [] }, { ...before, action: withoutProse(before.action), remarks: [] })
  );
}

function isSuspended(steps: readonly Step[], { resumedAfter }: Amendments, timeline: Timeline): boolean {
  const { result, undeterminedFrom } = lastMoment(timeline);
  if (result) return false;
  const ends = ({ facts }: Step) => facts.some(({ type }) => type === 'FightEnded');
  const last = steps.findLast((step) => ends(step) || aftermathIn(step.facts) === 'resuming');
  const endedAt = last && ends(last) ? last.number : undefined;
  return undeterminedFrom !== null || (endedAt !== undefined && endedAt > resumedAfter);
}

/** The first action from which nothing counts any more. */
function stallingPoint(timeline: Timeline): number {
  const counts = ({ step }: Timeline['moments'][number]) =>
    step.action.type !== 'post' && (step.standing === 'played' || (step.standing === 'void' && !step.because));
  return lastMoment(timeline).undeterminedFrom ?? (timeline.moments.findLast(counts)?.step.number ?? 0) + 1;
}
