import {
  type Action,
  actionRulesOf,
  actionSchemaOf,
  type Combatant,
  entryOf,
  type FightHistory,
  foesOf,
  isActive,
  type Judged,
  needsGm,
  type Ruleset,
  settingOf,
  type Timing,
  usualAttackOf,
} from '#engine';
import type { Random } from '../random';

const FREE_ACTIONS_IN_A_ROW = 3;
const OFFERS_TRIED = 6;

export function usualActionsOf(ruleset: Ruleset): string[] {
  const usual = usualAttackOf(ruleset);
  return usual === undefined ? Object.keys(ruleset.actions) : [usual];
}

/** Fighters with no tactics. They never yield or flee, and do nothing that would need a GM. */
export class Players {
  private readonly types: string[];
  private readonly flights = new Set(['flee']);
  private freeActions = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly history: FightHistory,
    private readonly chosen: readonly string[],
    private readonly random: Random,
  ) {
    this.types = Object.keys(ruleset.actions).filter((type) => type !== 'end-turn');
  }

  /** In the order in which to try them. Most are never worked out, since the first that the rules allow is taken. */
  *choices(): Generator<Action, void> {
    const { combatants, turn, awaiting } = this.history.fight;
    const fighters = combatants.filter(isActive);
    const holder = fighters.find(({ id }) => id === turn);
    // A game lists its answers to an attack with the most usual first.
    if (awaiting[0]) return yield* this.actionsOf(fighters, awaiting[0].responses, ['response']);
    if (holder) {
      const hasMore = !holder.acted || this.ruleset.turns.slots !== undefined;
      if (hasMore && this.freeActions < FREE_ACTIONS_IN_A_ROW)
        yield* this.actionsOf([holder], this.shuffled(this.chosen), ['turn', 'any-time']);
      // Their attack may be waiting on something else, such as a reload.
      if (!holder.acted && this.freeActions === 0) yield* this.actionsOf([holder], this.shuffled(this.types), ['turn']);
      yield { type: 'end-turn', actor: holder.id };
    }
    yield* this.actionsOf(fighters, this.types, ['initiative']);
    yield* this.actionsOf(fighters, [...this.shuffled(this.chosen), ...this.types], ['turn']);
  }

  /** Whether they keep to an action that the rules allow. One that turns out to be flight is not tried again. */
  standBy({ step: { action, facts } }: Judged): boolean {
    if (facts.some((fact) => fact.type === 'CombatantFled' && fact.combatant === action.actor)) {
      this.flights.add(action.type);
      return false;
    }
    const movesOn = facts.some(({ type }) => type === 'SlotSpent' || type === 'TurnStarted');
    this.freeActions = movesOn ? 0 : this.freeActions + 1;
    return true;
  }

  private *actionsOf(
    actors: readonly Combatant[],
    types: readonly string[],
    timings: readonly Timing[],
  ): Generator<Action, void> {
    const { ruleset, history } = this;
    for (const actor of this.shuffled(actors)) {
      for (const type of types.filter((each) => !this.flights.has(each))) {
        const rule = entryOf(actionRulesOf(ruleset), type);
        if (!rule || rule.impersonal || (typeof rule.timing === 'string' && !timings.includes(rule.timing))) continue;
        const atFoes = () => foesOf(history.fight, actor).map(({ id }) => ({ target: id }));
        const offers = rule.offers?.(history.fight, actor) ?? (rule.fields?.target ? atFoes() : [{}]);
        for (const fields of (timings.includes('response') ? offers : this.shuffled(offers)).slice(0, OFFERS_TRIED)) {
          const action = actionSchemaOf(type, rule).parse({ type, actor: actor.id, ...fields }) as unknown as Action;
          if (timings.includes(settingOf(rule.timing, action, history.fight)) && !needsGm(ruleset, history, action))
            yield action;
        }
      }
    }
  }

  private shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.random.int(0, left.length - 1), 1));
  }
}
