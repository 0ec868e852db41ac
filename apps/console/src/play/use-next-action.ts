import { useState } from 'react';
import type { Moves } from '#encounters';
import type { Data, RulesetDescription } from '#engine';
import { useFight } from '../fight/context';
import { asText } from '../forms/schema';
import { likeliestActor } from './choices';

/** The GM's own actions have no actor. */
export const GM = '';

/** Never what the form starts on, so that a hasty press gives nothing up. */
const ONLY_ON_PURPOSE = ['yield', 'post', 'end'];

/** The action in the form. Until someone touches it, it follows the fight; after that, nobody else's action moves it. */
export function useNextAction(ruleset: RulesetDescription, { moves }: Moves) {
  const { state, you } = useFight().fight;
  const [chosen, choose] = useState<Data>();
  const mine = moves.filter(({ yours }) => yours);
  const movesOf = (actor: string) => mine.filter((move) => (move.actor ?? GM) === actor || move.type === 'post');
  const startOf = (actor: string, type?: string): Data => {
    const move = movesOf(actor).find((one) => (type ? one.type === type : !ONLY_ON_PURPOSE.includes(one.type)));
    return { type: type ?? move?.type ?? 'post', actor: actor || undefined, ...move?.examples[0] };
  };

  const action = chosen ?? startOf(likeliestActor(mine, ruleset, state) ?? you.actsFor[0] ?? GM);
  const [actor, type] = [asText(action['actor']), asText(action['type'])];
  const legal = movesOf(actor);
  return {
    ...{ action, actor, type, legal, choose },
    examples: legal.find((move) => move.type === type)?.examples ?? [],
    isWaiting: legal.every((move) => ONLY_ON_PURPOSE.includes(move.type)),
    startOver: (who: string, what?: string) => choose(startOf(who, what)),
  };
}

export type NextAction = ReturnType<typeof useNextAction>;
