import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeRandomFights } from '../testing/random-fights';
import { breach, describeRules, legal } from '../testing/rule-cases';
import { firstBlood } from '.';

const bout = (...actions) => ({
  combatants: ['ash', 'bo'].map((id) => ({ id, sheet: { skill: 3, guard: 2 } })),
  actions,
});
const lunge = (actor, touch, claims?) => ({
  type: 'lunge',
  actor,
  target: actor === 'ash' ? 'bo' : 'ash',
  rolls: { touch },
  claims,
});
const rest = { type: 'end-turn', actor: 'ash' };

describeRules(firstBlood, {
  touch: [
    legal('lands on what it needs', bout(lunge('ash', 10)), { values: { 1: { needed: 10, touch: true } } }),
    breach('is claimed one short', bout(lunge('ash', 9, { touch: true }))),
  ],
  winded: [
    legal('wears off', bout(lunge('ash', 1), lunge('bo', 2), rest, lunge('bo', 2), lunge('ash', 20)), {
      values: { 5: { touch: true } },
    }),
    breach('is ignored', bout(lunge('ash', 1), lunge('bo', 2), lunge('ash', 20))),
  ],
});

describeRandomFights(firstBlood, { sheet: (random) => ({ skill: random.int(0, 5), guard: random.int(0, 5) }) });

it('is the code that the guide shows', () => {
  const guide = readFileSync(join(__dirname, '../../../../docs/adding-a-ruleset.md'), 'utf8');
  expect(guide).toContain(readFileSync(join(__dirname, 'index.ts'), 'utf8'));
});
