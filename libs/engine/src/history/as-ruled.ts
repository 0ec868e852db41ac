import { evolve } from '../fight/evolve';
import type { Fact } from '../fight/facts';
import type { Finding, Step } from '../judge/step';
import { lastMoment, timelineUnder, type Moment, type Played, type Timeline } from './timeline';

const isEnding = ({ type }: Fact) => type === 'FightEnded';

/**
 * The fight under its rulings, as it is told. A result that staff gave stands where the fight's own ending stood, or
 * else ends the last action before it, so that no step and no moment names a winner who is not the winner.
 */
export function timelineAsRuled(played: Played): Timeline {
  const timeline = timelineUnder(played, played.rulings);
  const verdict = played.rulings.at(-1)?.verdict;
  if (!verdict) return timeline;
  const { after, fact } = verdict;
  const from = endingIn(timeline.moments.slice(0, after)) ?? after;
  const ended = (step: Step) => ({ ...step, facts: [...step.facts.filter((own) => !isEnding(own)), fact] });
  const moments = timeline.moments.map(({ step, fight }) => ({
    step: step.number === from ? ended(step) : step,
    fight: step.number >= from && step.number < after ? evolve(fight, fact) : fight,
  }));
  return { ...timeline, moments };
}

/** The action that ended the fight, unless a GM then let it go on. */
function endingIn(moments: readonly Moment[]): number | undefined {
  const turns = (fact: Fact) => isEnding(fact) || fact.type === 'FightResumed';
  const last = moments.findLast(({ step }) => step.facts.some(turns))?.step;
  return last?.facts.findLast(turns)?.type === 'FightEnded' ? last.number : undefined;
}

/** The breaches that a fight still goes on from, each with the step that found it. An annulled fight has none. */
export function breachesIn(timeline: Timeline): { readonly step: Step; readonly finding: Finding }[] {
  if (lastMoment(timeline).result?.how === 'annulled') return [];
  return timeline.moments.flatMap(({ step }) =>
    step.standing === 'played' ? step.findings.map((finding) => ({ step, finding })) : [],
  );
}
