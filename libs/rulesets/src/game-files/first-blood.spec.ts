import { act, audit, FightHistory, isActive, open, readAction, type Judged } from '#engine';
import { firstBlood } from '../first-blood';
import { Random } from '../testing/random-player';
import { fileOf } from '../testing/rule-cases';
import { compiled, exampleText } from './testing/games';

const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Mostly in turn and honest, with every kind of slip now and then. */
function nextAction(random: Random, { fight }: FightHistory) {
  const standing = fight.combatants.filter(isActive);
  const holder = standing.findIndex(({ id }) => id === fight.turn);
  const actor = random.chance(10)
    ? random.pick(fight.combatants)
    : standing[(holder + Number(standing[holder].acted)) % standing.length];
  if (random.chance(5)) return { type: 'end-turn', actor: actor.id };
  return {
    type: 'lunge',
    actor: actor.id,
    target: random.pick(fight.combatants.filter((other) => other !== actor)).id,
    rolls: random.chance(3) ? undefined : { touch: random.chance(15) ? random.pick([1, 21]) : random.int(1, 20) },
    claims: {
      ...(random.chance(15) && { needed: random.int(8, 14) }),
      ...(random.chance(20) && { touch: random.chance(50) }),
    },
    modifiers: random.chance(10) ? [{ name: 'mud', amount: random.int(-3, 3) }] : undefined,
  };
}

it('gives the same facts and findings as a file and as TypeScript, in 1,000 seeded fights', () => {
  const games = [firstBlood, compiled(exampleText('first-blood'))];
  const found = new Set<string>();
  for (let seed = 0; seed < 1_000; seed++) {
    const random = new Random(seed);
    const sheet = () => ({ skill: random.int(0, 10), guard: random.int(0, 10), stamina: random.int(1, 3) });
    const combatants = Array.from({ length: random.int(2, 3) }, (_, index) => ({
      id: `fencer-${index}`,
      sheet: sheet(),
    }));
    const options = { baseNeeded: random.int(9, 12), tiesTouch: random.chance(50) };
    const histories = games.map((game) => new FightHistory(open(game, fileOf(game, { combatants, options }).setup)));

    while (!histories[0].fight.result && histories[0].steps.length < 20) {
      const action = nextAction(random, histories[0]);
      for (const [index, history] of histories.entries()) {
        const { step, fight } = act(games[index], history, readAction(games[index], history, action), {
          mode: 'record',
        }) as Judged;
        history.addStep(step, fight);
      }
    }
    const [typed, written] = histories.map((history, index) => ({
      opening: history.opening.facts,
      steps: history.steps.map(({ facts, findings, headline }) => ({ facts, findings, headline })),
      findings: audit(games[index], history).findings,
    }));
    if (JSON.stringify(written) !== JSON.stringify(typed))
      expect({ seed, ...asStored(written) }).toEqual({ seed, ...asStored(typed) });
    for (const { rule } of typed.findings) found.add(rule);
  }
  expect([...found]).toEqual(
    expect.arrayContaining([
      'first-blood.touch',
      'first-blood.winded',
      'core.turn',
      'core.missing-roll',
      'core.impossible-roll',
    ]),
  );
}, 600_000);
