import { entryOf, MAIN, type Combatant, type Path, type Stage, type TurnRules } from '#engine';
import type { Endings } from './endings';
import { amountOf } from './formulas/compile';
import { sortedEntries } from './mistakes';
import { sceneOf } from './order';
import { Plan, playOn, type Run, type Workshop } from './steps/plan';
import { inOrder, stepsOf } from './steps/steps';

type Edge = 'turnStart' | 'turnEnd';

/** What a turn has, and what happens by itself as it starts and ends. */
export function turnsOf(game: Workshop, { fell }: Endings): TurnRules {
  const { text, scopes } = game;
  const slots = sortedEntries(text.slots).map(
    ([slot, source]) => [slot, amountOf(source, scopes.fighter, ['slots', slot])] as const,
  );
  const regain = sortedEntries(text.resources).flatMap(([name, resource]): Run[] => {
    if (typeof resource === 'string' || resource.regain === undefined) return [];
    const amount = amountOf(resource.regain, scopes.fighter, ['resources', name, 'regain']);
    return [(play) => play.stage.gain(play.actor, name, amount.of(play))];
  });
  const [start, end] = [edgeOf(game, 'turnStart', regain), edgeOf(game, 'turnEnd', [])];

  return {
    slots:
      text.slots &&
      ((one, fight) => ({
        [MAIN]: 1,
        ...Object.fromEntries(slots.map(([slot, count]) => [slot, count.of(sceneOf(fight, one))])),
      })),
    onTurnStart(stage, one) {
      // A turn is started again when somebody else has gone first in its place.
      if (start && entryOf(one.notes, 'started') !== one.turns) {
        stage.note(one, 'started', one.turns);
        start(stage, one);
        fell(stage);
      }
      return stage.who(one).statuses.some(({ name }) => entryOf(text.statuses, name)?.skipsTurn) ? 'lost' : undefined;
    },
    onTurnEnd(stage, one) {
      if (!end) return;
      end(stage, one);
      fell(stage);
    },
  };
}

function edgeOf(
  game: Workshop,
  edge: Edge,
  first: readonly Run[],
): ((stage: Stage, one: Combatant) => void) | undefined {
  const runOf = (sources: readonly unknown[], path: Path) => {
    const scope = game.scopes.fighter.inner();
    const place = { game, path, scope, scopes: [scope], plan: new Plan(), rule: undefined, depth: 0, implies: {} };
    return inOrder(
      stepsOf(sources, { ...place, roles: { actor: 'actor' }, hasTable: false, targets: 'none', isConditional: false }),
    );
  };
  const own = game.text[edge];
  const always = own ? [...first, runOf(own, [edge])] : first;
  const byStatus = new Map(
    Object.entries(game.text.statuses).flatMap(([name, { [edge]: sources }]) =>
      sources ? [[name, runOf(sources, ['statuses', name, edge])] as const] : [],
    ),
  );
  if (always.length + byStatus.size === 0) return undefined;
  return (stage, { id, statuses }) => {
    for (const run of always) run(playOn(stage, id));
    for (const { name } of statuses) byStatus.get(name)?.(playOn(stage, id, { cause: name }));
  };
}
