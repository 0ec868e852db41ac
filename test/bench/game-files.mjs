import { readFileSync } from 'node:fs';
import { audit, parseFightFile, playFile, Registry } from '#engine';
import { compileGame } from '#rulesets';
import { firstBlood } from '../../dist/libs/rulesets/src/first-blood/index.js';
import { Random } from '../../dist/libs/rulesets/src/random.js';
import { compare, report } from './core/measure.mjs';

const [FIGHTS, ACTIONS] = [400, 30];

/** With 20 stamina nobody falls in 30 lunges. Each fight has one wrong claim. */
function fightOf(seed) {
  const random = new Random(seed);
  const ids = ['ash', 'bo'];
  const actions = Array.from({ length: ACTIONS }, (_, index) => ({
    type: 'lunge',
    actor: ids[index % 2],
    target: ids[1 - (index % 2)],
    rolls: { touch: random.int(2, 20) },
    claims: { needed: index === seed % ACTIONS ? 9 : 10 },
  }));
  return {
    ruleset: 'first-blood',
    combatants: ids.map((id) => ({ id, sheet: { skill: 3, guard: 2, stamina: 20 } })),
    actions,
  };
}

export async function gameFiles() {
  const { ruleset } = compileGame(
    readFileSync(new URL('../../examples/games/first-blood.yaml', import.meta.url), 'utf8'),
  );
  const fights = Array.from({ length: FIGHTS }, (_, seed) => fightOf(seed));

  // In processor time, which other work on the machine does not add to.
  const actionsPerSecond = (game) => () => {
    const [registry, start] = [new Registry([game]), process.cpuUsage()];
    for (const fight of fights) {
      const { findings } = audit(game, playFile(parseFightFile(fight, registry)).history);
      if (findings.length !== 1) throw new Error(`The audit has ${findings.length} findings.`);
    }
    const { user, system } = process.cpuUsage(start);
    return (1e6 * FIGHTS * ACTIONS) / (user + system);
  };
  report(await compare(actionsPerSecond(firstBlood), actionsPerSecond(ruleset)), {
    what: 'actions parsed, judged, explained and audited a processor second, with First Blood as a file',
    against: 'as TypeScript',
    target: 1 / 3,
  });
}
