import { evolve, fold } from '../fight/evolve';
import type { Fight } from '../fight/fight';
import type { Opening } from '../judge/judge';
import type { Step } from '../judge/step';
import { fightUnder } from '../rules/action';
import type { Ruling, Verdict } from './ruling';

/** A step and the fight after it. Fights share what has not changed, so a list of these is cheap. */
export interface Moment {
  readonly step: Step;
  readonly fight: Fight;
}

export interface Timeline {
  /** Before the first action. */
  readonly start: Fight;
  /** One for each action, in order. */
  readonly moments: readonly Moment[];
}

/** A timeline to go through once. Keeping every moment of a long fight costs more than folding it. */
export interface Unfolding {
  readonly start: Fight;
  readonly moments: Generator<Moment, undefined>;
}

export interface Played {
  readonly opening: Opening;
  readonly steps: readonly Step[];
  readonly rulings: readonly Ruling[];
}

export function lastMoment({ start, moments }: Timeline): Fight {
  return moments.at(-1)?.fight ?? start;
}

/** The fight after an action, where 0 is the opening. */
export function momentAfter({ start, moments }: Timeline, action: number): Fight {
  return moments[action - 1]?.fight ?? start;
}

export function withVerdict(fight: Fight, action: number, verdict: Verdict | undefined): Fight {
  return verdict?.after === action ? evolve(fight, verdict.fact) : fight;
}

/** Each action as the last of these rulings to judge it again left it. */
export function stepsUnder(steps: readonly Step[], rulings: readonly Ruling[]): Step[] {
  const latest = [...steps];
  for (const ruling of rulings)
    for (const step of ruling.steps) if (step.number <= steps.length) latest[step.number - 1] = step;
  return latest;
}

/** The fight under some of its rulings, folded from facts alone. */
export function unfoldingUnder({ opening, steps }: Omit<Played, 'rulings'>, rulings: readonly Ruling[]): Unfolding {
  const openingFacts = rulings.findLast((ruling) => ruling.opening)?.opening ?? opening.facts;
  const verdict = rulings.at(-1)?.verdict;
  const start = withVerdict(fold(fightUnder(opening.setup), openingFacts), 0, verdict);

  function* moments(): Unfolding['moments'] {
    let fight = start;
    for (const step of stepsUnder(steps, rulings)) {
      fight = withVerdict(fold(fight, step.facts), step.number, verdict);
      yield { step, fight };
    }
  }
  return { start, moments: moments() };
}

export const unfolded = ({ start, moments }: Unfolding): Timeline => ({ start, moments: [...moments] });

export function timelineUnder(played: Omit<Played, 'rulings'>, rulings: readonly Ruling[]): Timeline {
  return unfolded(unfoldingUnder(played, rulings));
}

/** The rulings that play went on from. They are part of the fight as played; later ones are not. */
export function rulingsDuringPlay({ steps, rulings }: Played): Ruling[] {
  const lastPlayed = steps.findLast(({ action }) => action.type !== 'post')?.number ?? 0;
  return rulings.filter(({ after }) => after < lastPlayed);
}

/** Each action as the table saw it then. A ruling shows from the first action that went on from it. */
export function unfoldingAsPlayed({ opening, steps, rulings }: Played): Unfolding {
  const { start } = unfoldingUnder({ opening, steps: [] }, []);

  function* moments(): Unfolding['moments'] {
    let fight = start;
    let heeded = 0;
    for (const step of steps) {
      const made =
        (rulings[heeded]?.after ?? Infinity) < step.number ? rulings.filter(({ after }) => after < step.number) : [];
      if (made.length > 0 && step.action.type !== 'post') {
        fight = lastMoment(timelineUnder({ opening, steps: steps.slice(0, step.number - 1) }, made));
        heeded = made.length;
      }
      fight = fold(fight, step.facts);
      yield { step, fight };
    }
  }
  return { start, moments: moments() };
}

export function timelineAsPlayed(played: Played): Timeline {
  return unfolded(unfoldingAsPlayed(played));
}
