import { useGet } from '../api/queries';
import { useFight } from '../fight/context';

/** Whom every page marks as having the turn in the fight as it stands. */
export function useNextActor(): string | null {
  const { path, fight } = useFight();
  return useGet(fight.state.over ? undefined : `${path}/moves`).data?.due[0] ?? fight.state.turn;
}
