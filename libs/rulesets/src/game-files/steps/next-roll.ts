import { hasStatus } from '#engine';
import { amountOf } from '../formulas/compile';
import { named, NUMBER, type Scene, type Term } from '../formulas/formula';
import { sortedEntries, spoken } from '../mistakes';
import type { Role } from '../names';
import type { Run, Site } from './plan';
import { idOf } from './site';

/** What the roller's statuses add to a roll, and how the roll then ends them. */
export function nextRollOf(roller: Role, { game }: Site): { terms: Term[]; spend: Run } {
  const statuses = sortedEntries(game.text.statuses).flatMap(([name, { nextRoll }]) =>
    nextRoll === undefined
      ? []
      : { name, amount: amountOf(nextRoll, game.scopes.fighter, ['statuses', name, 'nextRoll']) },
  );
  const has = (scene: Scene, name: string) => hasStatus(scene.who(idOf(roller, scene)), name);
  return {
    terms: statuses.map(({ name, amount }) => {
      const added = (scene: Scene) => (has(scene, name) ? amount.of({ ...scene, actor: idOf(roller, scene) }) : 0);
      return { sign: 1, formula: { ...named(NUMBER, spoken(name), added), reads: [name] } };
    }),
    spend(play) {
      for (const { name } of statuses) if (has(play, name)) play.stage.endStatus(idOf(roller, play), name);
    },
  };
}
