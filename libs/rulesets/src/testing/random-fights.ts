import {
  act,
  actionRulesOf,
  audit,
  baseName,
  FightHistory,
  decideRuling,
  diceOf,
  findCombatant,
  jsonSchemaOf,
  parseFightFile,
  playFile,
  Registry,
  serverRollsOf,
  stateOf,
  targetsOf,
  tellPurpose,
  toFightFile,
  valuesOf,
  type Judged,
  type Ruleset,
  type Step,
  type Value,
} from '#engine';
import { playOn, Random, randomOpening, type RandomGame } from './random-player';

const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The properties that hold for every game, over seeded random fights. `FIGHTS=2000` plays more of them. */
export function describeRandomFights(ruleset: Ruleset, game: RandomGame, count = Number(process.env.FIGHTS ?? 60)) {
  describe(`random legal fights of ${ruleset.id}`, () => {
    let fights: FightHistory[];
    beforeAll(() => {
      fights = Array.from({ length: count }, (_, seed) => {
        const random = new Random(seed);
        return playOn(ruleset, game, random, randomOpening(ruleset, game, random));
      });
    }, 600_000);

    const forEachFight = (check: (history: FightHistory, seed: number) => void) => () =>
      fights.forEach((history, seed) => {
        try {
          check(history, seed);
        } catch (error) {
          throw new Error(`Seed ${seed}: ${(error as Error).message}`, { cause: error });
        }
      });

    it('use every type of action, and some are fought to their end', () => {
      const used = new Set(fights.flatMap(({ steps }) => steps.map(({ action }) => action.type)));
      expect([...used].sort()).toEqual(Object.keys(actionRulesOf(ruleset)).sort());
      expect(fights.some(({ fight }) => fight.result?.how === 'fought')).toBe(true);
    });

    it(
      'audit clean, and are the same by the rules',
      forEachFight((history) => {
        const report = audit(ruleset, history);
        expect(report.findings).toEqual([]);
        expect(report.byRules).toEqual(report.asPlayed);
      }),
    );

    it(
      'fold from their stored facts to the live state',
      forEachFight((history) => {
        const folded = new FightHistory(asStored(history.opening));
        for (const step of history.steps) folded.addStep(asStored(step));
        expect(folded.fight).toEqual(history.fight);
      }),
    );

    it(
      'are the same fight when exported and read again',
      forEachFight((history) => {
        const file = parseFightFile(asStored(toFightFile(history)), new Registry([ruleset]));
        const again = playFile(file).history;
        expect(again.steps.flatMap(({ findings }) => findings)).toEqual([]);
        expect(again.steps.map(valuesOf)).toEqual(history.steps.map(valuesOf));
        expect(stateOf(again.fight)).toEqual(stateOf(history.fight));
      }),
    );

    it(
      'are judged again as they were played, however their actions are shuffled, doubled and dropped',
      forEachFight((clean, seed) => {
        const random = new Random(seed + 2 * count);
        const history = new FightHistory(clean.opening);
        const actions = toFightFile(clean).actions.filter(({ combatant }) => !combatant);
        for (const [at, inOrder] of actions.entries()) {
          const action = random.chance(25) ? random.pick(actions.slice(Math.max(0, at - 4), at + 4)) : inOrder;
          if (![action.actor, ...targetsOf(action)].every((id) => !id || findCombatant(history.fight, id))) continue;
          const { step, fight } = act(ruleset, history, action, { mode: 'record' }) as Judged;
          history.addStep(step, fight);
        }
        expect(decideRuling(ruleset, history, 'empty', []).steps).toEqual([]);
      }),
    );

    it(
      'have exactly one finding when one wrong claim is planted, and play goes on from it',
      forEachFight((clean, seed) => {
        const random = new Random(seed + count);
        const valued = clean.steps.filter(({ workings }) => workings.length > 0);
        if (valued.length === 0) return;
        const step = random.pick(valued);
        const history = new FightHistory(clean.opening);
        for (const earlier of clean.steps.slice(0, step.number - 1)) history.addStep(earlier);
        plantWrongClaim(ruleset, history, step, random);
        playOn(ruleset, game, random, history, 20);

        const again = playFile(parseFightFile(asStored(toFightFile(history)), new Registry([ruleset]))).history;
        expect(audit(ruleset, again).findings).toMatchObject([{ action: step.number }]);
        // With nothing put right, judging it again must change nothing.
        expect(decideRuling(ruleset, again, 'empty', []).steps).toEqual([]);
      }),
    );
  });
}

function plantWrongClaim(ruleset: Ruleset, history: FightHistory, step: Step, random: Random) {
  const rule = actionRulesOf(ruleset)[step.action.type]!;
  const { name, value } = random.pick(step.workings);
  const claims = { [name]: wrong(value, jsonSchemaOf(rule.values![baseName(name)]!.schema), random) };
  const rolls = { ...serverRollsOf(step) } as Record<string, number[]>;

  // The wrong value may call for dice that the right one did not.
  for (let spare = 0; spare < 30; spare++) {
    const judged = act(ruleset, history, { ...step.action, rolls, claims }, { mode: 'record' });
    if ('refusal' in judged) throw new Error(judged.refusal.message);
    const missing = judged.step.findings.find((finding) => finding.rule === 'core.missing-roll');
    const [, pool] = /where the pool is (\d+)/.exec(judged.step.findings.at(-1)?.message ?? '') ?? [];
    if (pool) {
      rolls[diceOf(judged.step).at(-1)!.purpose] = Array.from({ length: Number(pool) }, () => random.int(1, 2));
      continue;
    }
    if (!missing) return history.addStep(judged.step, judged.fight);
    const [purpose, sides] = Object.entries(rule.rolls!).find(([each]) =>
      missing.message.includes(`no ${tellPurpose(history.fight, each)} roll`),
    )!;
    rolls[purpose] = [...(rolls[purpose] ?? []), random.int(1, rule.variedRolls?.includes(purpose) ? 2 : sides)];
  }
  throw new Error(`Action ${step.number} never had enough dice.`);
}

function wrong(value: Value, { enum: words, maximum }: { enum?: unknown; maximum?: unknown }, random: Random): Value {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value === maximum ? value - 1 : value + 1;
  return random.pick((words as string[]).filter((word) => word !== value));
}
