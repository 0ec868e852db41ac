import { evolve } from '../fight/evolve';
import type { Fact } from '../fight/facts';
import type { Finding, Step } from '../judge/step';
import {
  lastMoment,
  stepsUnder,
  unfolded,
  unfoldingUnder,
  type Played,
  type Timeline,
  type Unfolding,
} from './timeline';

const isEnding = ({ type }: Fact) => type === 'FightEnded';

/**
 * The fight under its rulings, as it is told. A result that staff gave stands where the fight's own ending stood, or
 * else ends the last action before it, so that no step and no moment names a winner who is not the winner.
 */
export function unfoldingAsRuled(played: Played): Unfolding {
  const { start, moments } = unfoldingUnder(played, played.rulings);
  const verdict = played.rulings.at(-1)?.verdict;
  if (!verdict) return { start, moments };
  const { after, fact } = verdict;
  const from = endingIn(stepsUnder(played.steps.slice(0, after), played.rulings)) ?? after;
  const ended = (step: Step) => ({ ...step, facts: [...step.facts.filter((own) => !isEnding(own)), fact] });

  function* told(): Unfolding['moments'] {
    for (const { step, fight } of moments) {
      yield {
        step: step.number === from ? ended(step) : step,
        fight: step.number >= from && step.number < after ? evolve(fight, fact) : fight,
      };
    }
  }
  return { start, moments: told() };
}

export function timelineAsRuled(played: Played): Timeline {
  return unfolded(unfoldingAsRuled(played));
}

/** The action that ended the fight, unless a GM then let it go on. */
function endingIn(steps: readonly Step[]): number | undefined {
  const turns = (fact: Fact) => isEnding(fact) || fact.type === 'FightResumed';
  const last = steps.findLast(({ facts }) => facts.some(turns));
  return last?.facts.findLast(turns)?.type === 'FightEnded' ? last.number : undefined;
}

/** The breaches that a fight still goes on from, each with the step that found it. An annulled fight has none. */
export function breachesIn(timeline: Timeline): { readonly step: Step; readonly finding: Finding }[] {
  if (lastMoment(timeline).result?.how === 'annulled') return [];
  return timeline.moments.flatMap(({ step }) =>
    step.standing === 'played' ? step.findings.map((finding) => ({ step, finding })) : [],
  );
}
