import type { Moves } from '#encounters';
import { useGet } from '../api/queries';
import { useFight } from '../fight/context';
import { likeliestActor } from './choices';

/** Whom every page marks as having the turn in the fight as it stands. */
export function useNextActor(): string | null {
  const { path, fight, ruleset } = useFight();
  const moves = useGet<Moves>(fight.state.over ? undefined : `${path}/moves`).data?.moves ?? [];
  return (ruleset && likeliestActor(moves, ruleset, fight.state)) ?? fight.state.turn;
}
