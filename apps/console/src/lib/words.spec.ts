import { versus } from '#engine';
import { inWords, labelOf, nameOfFiled, percent, singular } from './words';

it.each([
  ['startHp', 'Start HP'],
  ['take-cover', 'Take cover'],
  ['item:Bomb', 'Item bomb'],
  ['action', 'Action'],
])('labels %s as %s', (name, label) => expect(labelOf(name)).toBe(label));

it.each([
  [0, '0%'],
  [0.00001, '<0.1%'],
  [0.625, '62.5%'],
  [0.99999, '>99.9%'],
  [1, '100%'],
])('writes a chance of %d as %s', (chance, text) => expect(percent(chance)).toBe(text));

it('puts nested parts of a sheet on one line', () => {
  expect(inWords({ toHit: 85, ranged: false, tags: ['a', 'b'] })).toBe('to hit 85, ranged no, tags a, b');
});

it('names a small side by its members, and a large one by itself', () => {
  const horde = ['A', 'B', 'C', 'D'].map((name) => ({ name, side: 'raiders' }));
  expect(versus([{ name: 'Ash', side: 'town' }, ...horde, { name: 'Bo', side: 'town' }])).toBe('Ash & Bo vs raiders');
});

it('names one entry of a list', () => {
  expect(['Attacks', 'Abilities', 'Bonuses', 'Classes', 'Defenses', 'Status'].map(singular)).toEqual([
    'Attack',
    'Ability',
    'Bonus',
    'Class',
    'Defense',
    'Status',
  ]);
});

it('reads an item as words', () => {
  const stimpak = { name: 'Stimpak', kind: 'healing', amount: 5, count: 2, effects: {} };
  const dash = { name: 'Dash', ap: 2, oncePerScene: false, effects: { hitBonus: 5 } };
  expect([stimpak, dash, { name: 'Rope', count: 1 }].map(inWords)).toEqual([
    'Stimpak × 2 (healing, amount 5)',
    'Dash (AP 2, effects: hit bonus 5)',
    'Rope',
  ]);
  expect(inWords({ count: 2, entry: 'Crème de Cactus' })).toBe('Crème de Cactus × 2');
  expect(['item:Med-X', 'skill:Aim', 'ap'].map(nameOfFiled)).toEqual(['Med-X', 'Skill: Aim', 'AP']);
});
