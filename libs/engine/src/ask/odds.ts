import { entryOf } from '../data';
import type { Fight } from '../fight/fight';
import { combatantIn } from '../fight/queries';
import { judge, type Judged, type Refused } from '../judge/judge';
import type { JudgeContext, Dice } from '../judge/judging';
import type { Step } from '../judge/step';
import type { Action, Value } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import type { Ruleset } from '../rules/ruleset';
import { contextFor, type Knows, type Standpoint } from './asker';
import { legalExamples } from './moves';
import { eachOutcome, type SortedPools } from './outcomes';

/** For each value, what it can come to and how likely that is. Chances add up to less than 1 if it may not come up. */
export type Spread = Readonly<Record<string, readonly { readonly value: Value; readonly chance: number }[]>>;

export interface Odds {
  readonly values: Spread;
  /** The answer that was assumed, for an attack that awaits one. */
  readonly response?: { readonly action: Action; readonly values: Spread };
  /** Each combatant's chance of going down. */
  readonly down: Readonly<Record<string, number>>;
  readonly assumptions: readonly string[];
}

export interface OddsQuestion {
  readonly action: Action;
  /** By default, the target's most usual answer. */
  readonly response?: Action;
  readonly knows: Knows;
}

type Sequel = (judged: Judged, chance: number) => void;

/** Exact odds, from running the rule itself over every way in which the dice can fall. The fight's dice stay untouched. */
export function oddsOf(ruleset: Ruleset, history: Standpoint, question: OddsQuestion): Odds | Refused {
  const context = contextFor(ruleset, history, question.knows);
  const number = history.steps.length + 1;
  const bare = ({ rolls, claims, ...action }: Action) => action;
  const [own, answer, down] = [new Tally(), new Tally(), new Map<string, number>()];
  const unseen = new Set<string>();
  const pools: SortedPools = new Map();
  let response = question.response && bare(question.response);
  let refused: Refused | undefined;

  /** Counts every outcome of an action, and hands on each fight that it leaves. */
  const weigh = (tally: Tally, fight: Fight, at: number, action: Action, weight: number, then?: Sequel) => {
    const run = (dice: Dice) => judge(context, fight, at, action, { mode: 'enforce', dice, quiet: true });
    const count = (judged: Judged | Refused, share: number) => {
      if ('refusal' in judged) return void (refused = judged);
      const chance = weight * share;
      tally.add(judged.step, chance);
      for (const id of judged.step.secretsUsed ?? []) if (!question.knows(id)) unseen.add(id);
      for (const fact of judged.step.facts) {
        if (fact.type === 'CombatantFell') down.set(fact.combatant, (down.get(fact.combatant) ?? 0) + chance);
      }
      then?.(judged, chance);
    };
    eachOutcome(run, count, pools);
  };

  // Dice that differ often leave the same thing to be answered, and the answer is then worked out once for them all.
  const toAnswer = new Map<string, { readonly fight: Fight; readonly chance: number }>();
  weigh(own, history.fight, number, bare(question.action), 1, ({ step, fight }, chance) => {
    if (!fight.awaiting.some(({ action }) => action === number)) return;
    const key = JSON.stringify(step.facts.filter(({ type }) => type !== 'DiceRolled'));
    toAnswer.set(key, { fight, chance: chance + (toAnswer.get(key)?.chance ?? 0) });
  });
  for (const { fight, chance } of toAnswer.values()) {
    response ??= usualResponse(context, fight, number);
    if (response) weigh(answer, fight, number + 1, response, chance);
  }

  const secrets = [...unseen].map((id) => `${combatantIn(history.fight, id).name}'s secrets are taken to be empty.`);
  return (
    refused ?? {
      values: own.spread(),
      response: response && { action: response, values: answer.spread() },
      down: Object.fromEntries([...down].map(([id, chance]) => [id, tidy(chance)])),
      assumptions: secrets,
    }
  );
}

function usualResponse(context: JudgeContext, fight: Fight, number: number): Action | undefined {
  const awaited = fight.awaiting.find(({ action }) => action === number);
  for (const type of awaited?.responses ?? []) {
    const rule = entryOf(actionRulesOf(context.ruleset), type);
    const [example] =
      rule && awaited ? legalExamples(context, fight, number + 1, combatantIn(fight, awaited.from), [type, rule]) : [];
    if (example) return example;
  }
  return undefined;
}

class Tally {
  private readonly chances = new Map<string, Map<Value, number>>();

  add({ workings }: Step, chance: number): void {
    for (const { name, value } of workings) {
      const spread = this.chances.get(name) ?? new Map<Value, number>();
      this.chances.set(name, spread.set(value, (spread.get(value) ?? 0) + chance));
    }
  }

  spread(): Spread {
    const listed = (spread: Map<Value, number>) =>
      [...spread].map(([value, chance]) => ({ value, chance: tidy(chance) })).sort((a, b) => b.chance - a.chance);
    return Object.fromEntries([...this.chances].map(([name, spread]) => [name, listed(spread)]));
  }
}

/** Takes off the dust that adding many fractions leaves. */
function tidy(chance: number): number {
  return Number(chance.toPrecision(11));
}
