import {
  act,
  actionSchemaOf,
  FightHistory,
  InputError,
  isActive,
  open,
  parseFightFile,
  Registry,
  type Action,
  type Data,
  type Dice,
  type Ruleset,
} from '#engine';
import { Random } from '../../random';
import type { BuiltGame } from '../build';
import type { Field } from '../fields';

export interface Trials {
  readonly fights: number;
  readonly ended: number;
  /** Of the fights between two with the example sheet: how many there were, and how many ended. */
  readonly even: { readonly fights: number; readonly ended: number };
  /** The ids of the rules under which something was refused. */
  readonly refused: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
}

export const MOST_TRIAL_ACTIONS = 400;
/** Between them, the fights of one check judge no more actions than this, so that a check always ends soon. */
const MOST_JUDGED = 60_000;
const FREE_ACTIONS_A_TURN = 3;

/** Plays seeded fights of random legal actions. Every other one has odd sheets, house rules and numbers of fighters. */
export function playTrials(game: BuiltGame, count: number): Trials {
  const tally = {
    fights: 0,
    ended: 0,
    even: { fights: 0, ended: 0 },
    refused: new Set<string>(),
    taken: new Set<string>(),
    judged: 0,
  };
  for (let seed = 0; seed < count && tally.judged < MOST_JUDGED; seed++) {
    const random = new Random(seed);
    const isEven = seed % 2 === 0;
    const history = openingOf(game, random, isEven);
    if (!history) continue;
    // Flight is tried only now and then, or it would end every fight before its rules could fail to.
    const mayFlee = seed % 4 === 1;
    const dice: Dice = ({ sides, count: length }) => Array.from({ length }, () => random.int(1, sides));

    for (
      let streak = 0;
      history.steps.length < MOST_TRIAL_ACTIONS && !history.fight.result && tally.judged < MOST_JUDGED;
    ) {
      const played = candidatesOf(game.ruleset, history, random, streak < FREE_ACTIONS_A_TURN).some((action) => {
        const judged = act(game.ruleset, history, action, { mode: 'enforce', dice, quiet: true });
        tally.judged++;
        if ('refusal' in judged) return void tally.refused.add(judged.refusal.rule);
        tally.taken.add(action.type);
        if (!mayFlee && judged.step.facts.some(({ type }) => type === 'CombatantFled')) return false;
        streak = judged.step.facts.some(({ type }) => type === 'SlotSpent' || type === 'TurnStarted') ? 0 : streak + 1;
        history.addStep(judged.step, judged.fight);
        return true;
      });
      if (!played) break;
    }
    for (const each of isEven ? [tally, tally.even] : [tally]) {
      each.fights++;
      each.ended += Number(history.fight.result !== null);
    }
  }
  return tally;
}

function openingOf({ ruleset, workshop }: BuiltGame, random: Random, isEven: boolean): FightHistory | undefined {
  const combatants = Array.from({ length: isEven ? 2 : random.int(2, 4) }, (_, index) => ({
    id: `fighter-${index + 1}`,
    side: `side-${(index % 2) + 1}`,
    sheet: isEven ? ruleset.exampleSheet : varied(workshop.sheet, ruleset.exampleSheet, random),
  }));
  const readings = workshop.houseRules.filter(({ kind }) => kind.is !== 'number');
  try {
    const file = { ruleset: ruleset.id, combatants, options: isEven ? {} : varied(readings, {}, random) };
    return new FightHistory(open(ruleset, parseFightFile(file, new Registry([ruleset])).setup));
  } catch (error) {
    // An odd sheet may have no health, and no fight can start with that.
    if (error instanceof InputError && !isEven) return undefined;
    throw error;
  }
}

function varied(fields: readonly Field[], usual: Data, random: Random): Data {
  const valueOf = ({ name, kind, min, max, choices, entries, example }: Field) => {
    const value = usual[name] ?? example;
    if (entries) return (value as Data[]).map((thing) => varied(entries, thing, random));
    if (choices) return random.pick(choices);
    if (kind.is === 'truth') return random.chance(50);
    if (typeof value !== 'number' || random.chance(50)) return value;
    const near = random.pick([0, value - 1, value + 1, value * 2]);
    return Math.max(min ?? -Infinity, Math.min(max ?? Infinity, near));
  };
  return { ...usual, ...Object.fromEntries(fields.map((each) => [each.name, valueOf(each)])) };
}

/** Everything that anyone could try, shuffled. Ending the turn comes last. */
function candidatesOf(ruleset: Ruleset, { fight }: FightHistory, random: Random, mayIdle: boolean): Action[] {
  const holder = fight.combatants.find(({ id }) => id === fight.turn);
  const [awaited] = fight.awaiting;
  const tries = Object.entries(ruleset.actions).flatMap(([type, rule]) => {
    const isDue =
      { initiative: fight.order.length === 0, response: awaited !== undefined }[String(rule.timing)] ??
      (!awaited && mayIdle);
    const actors = fight.combatants.filter(
      (one) => isDue && isActive(one) && (rule.timing !== 'turn' || one === holder),
    );
    return actors.flatMap((actor) => {
      const offers = rule.offers?.(fight, actor) ?? [];
      return offers.length === 0
        ? []
        : [random.pick(offers), random.pick(offers)].map((fields) => ({
            rule,
            action: { type, actor: actor.id, ...fields },
          }));
    });
  });
  // Once the main action is made, the holder's next would open their next turn, or be refused.
  const fitting = tries.filter(
    ({ rule }) => !holder?.acted || rule.timing !== 'turn' || ruleset.turns.slots !== undefined,
  );
  const shuffled = fitting
    .map((each) => ({ ...each, place: random.int(0, 1_000_000) }))
    .sort((a, b) => a.place - b.place);
  const actions = shuffled.map(
    ({ rule, action }) => actionSchemaOf(action.type, rule).parse(action) as unknown as Action,
  );
  return holder && !awaited ? [...actions, { type: 'end-turn', actor: holder.id }] : actions;
}
