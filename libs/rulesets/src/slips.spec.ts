import { audit, parseFightFile, playFile, slipsAmong } from '#engine';
import { registry } from '.';

const sheet = { stats: { body: 3, mind: 2, general: 2 }, skills: { melee: 2, dexterity: 2 }, weapon: 'longsword' };

/** By the dice, Ash has three successes and Bo two. */
function exchange(attackClaims = {}, defenceClaims = {}) {
  const combatants = ['ash', 'bo'].map((id) => ({ id, sheet }));
  const actions = [
    { type: 'attack', actor: 'ash', target: 'bo', rolls: { pool: [9, 8, 7, 2, 2] }, claims: attackClaims },
    { type: 'defend', actor: 'bo', rolls: { pool: [9, 8, 3, 2, 2] }, claims: defenceClaims },
  ];
  const file = parseFightFile({ ruleset: 'sonder', combatants, actions }, registry);
  const { history } = playFile(file, () => ({ mode: 'record' }));
  return { findings: audit(file.ruleset, history).findings, ruleset: file.ruleset, history };
}

it.each([
  ['an attack that is overstated', { successes: 5 }, {}, 'ash', 'author'],
  ['an attack that is understated', { successes: 1 }, {}, 'ash', 'opponent'],
  ['a defence that is overstated', {}, { successes: 4 }, 'bo', 'author'],
])('finds the favour of %s, where harm waits for the defence', (_, attack, defence, author, favours) => {
  const { findings, ruleset, history } = exchange(attack, defence);
  expect(slipsAmong(findings, ruleset, history)).toMatchObject([{ author, favours }]);
});

it('makes no slip of a finding that the newest rules clear', () => {
  const { findings, ruleset, history } = exchange({ successes: 5 });
  expect(slipsAmong([{ ...findings[0], cleared: true }], ruleset, history)).toEqual([]);
});
