import { isActive, owingInitiative, type Combatant, type Fight, type Stage, type TurnRules } from '#engine';
import { actionOf, type CompiledAction } from './action';
import { amountOf } from './formulas/compile';
import type { Scene } from './formulas/formula';
import { refuse } from './mistakes';
import type { Workshop } from './steps/plan';

export interface Order {
  readonly turns: Pick<TurnRules, 'initiative' | 'arrange' | 'together'>;
  readonly initiative?: CompiledAction;
  readonly breakTies?: (stage: Stage) => void;
}

/** For formulas that are worked out where nothing can happen. */
export function sceneOf(fight: Fight, one: Combatant): Scene {
  const { options, round, combatants } = fight;
  return { options, round, actor: one.id, known: new Map(), who: () => one, fighters: () => combatants };
}

export function orderOf(game: Workshop): Order {
  const { order, initiative } = game.text;
  if (order !== undefined && initiative !== undefined) refuse(['order'], 'Give "order" or "initiative", not both.');
  if (initiative !== undefined)
    return rolledOrder(typeof initiative === 'string' ? { dice: initiative } : initiative, game);
  if (typeof order !== 'object')
    return { turns: order === 'any' || order === 'simultaneous' ? { together: () => true } : {} };

  const ranks = order.by.map((text, index) => amountOf(text, game.scopes.fighter, ['order', 'by', index]));
  const lead = (a: Combatant, b: Combatant, fight: Fight) =>
    ranks.map((rank) => rank.of(sceneOf(fight, b)) - rank.of(sceneOf(fight, a))).find((gap) => gap !== 0) ?? 0;
  return { turns: { arrange: (fighters, fight) => fighters.toSorted((a, b) => lead(a, b, fight)) } };
}

function rolledOrder(text: Exclude<Workshop['text']['initiative'], string | undefined>, game: Workshop): Order {
  const { dice, every, lowestFirst = false, ties = [] } = text;
  const hasRule = text.rule !== undefined || game.rulebook.rules.has('initiative');
  const rule = hasRule
    ? text.rule
    : `Each rolls ${dice} for the order, and the ${lowestFirst ? 'lowest' : 'highest'} goes first.`;
  const steps = [{ roll: 'initiative', dice, low: lowestFirst }];
  const summary = 'Roll for your place in the order.';
  const rolled = actionOf(
    'initiative',
    { rule, summary, verb: 'rolls initiative', when: 'any time', target: 'nobody', steps },
    game,
    ['initiative'],
  );
  const resolve: CompiledAction['rule']['resolve'] = (table, action) =>
    table.setInitiative(Number(rolled.perform(table, action).get('initiative')));

  const ranks = ties
    .filter((tie) => !/^re-?roll$/i.test(tie))
    .map((tie, index) =>
      tie === 'listed' ? undefined : amountOf(tie, game.scopes.fighter, ['initiative', 'ties', index]),
    );
  // The engine has those who tie roll again. A tie-break stands in for each such roll, until there are none left.
  const breakTies = (stage: Stage) => {
    for (const [index, rank] of ranks.entries()) {
      const { fight } = stage;
      if (fight.combatants.some((one) => isActive(one) && one.initiative.length === 0)) return;
      for (const one of owingInitiative(fight).filter(({ initiative }) => initiative.length === index + 1)) {
        const total = rank?.of(sceneOf(fight, one)) ?? fight.combatants.length - fight.combatants.indexOf(one);
        stage.record({ type: 'InitiativeRolled', combatant: one.id, total: lowestFirst ? -total : total });
      }
    }
  };
  return {
    turns: {
      initiative: every === 'round' ? 'each-round' : 'once',
      arrange: lowestFirst ? (fighters) => fighters.toReversed() : undefined,
    },
    initiative: { ...rolled, rule: { ...rolled.rule, timing: 'initiative', resolve } },
    breakTies: ranks.length > 0 ? breakTies : undefined,
  };
}
