import { breach, legal } from '../../testing/rule-cases';
import {
  armor,
  ash,
  defends,
  does,
  exchange,
  fight,
  passes,
  pve,
  shielded,
  spells,
  state,
  strong,
  values,
  wielding,
  wound,
} from './fights';

const against = (weapon, ac, more = {}) => ({ ...wielding(weapon), bo: { armor: armor(ac) }, ...more });

export const diceCases = {
  pool: [
    legal(
      'is from 1 die to 10',
      fight(exchange(Array(10).fill(2), [2]), {
        ash: { skills: { melee: 20 } },
        bo: { stats: {}, skills: { dexterity: 0 } },
      }),
      values({ 1: { pool: 10 }, 2: { pool: 1 } }),
    ),
    legal(
      'uses Unarmed for fist weapons',
      fight([ash('attack', [2, 2])], wielding('claws', { skills: { unarmed: 0 } })),
      {},
    ),
    legal(
      'takes modifiers',
      fight([ash('attack', [2, 2], { modifiers: { darkness: -1 } })]),
      values({ 1: { pool: 2 } }),
    ),
    legal(
      'meets a shot with a shield and Athletics',
      fight(exchange(1, [2, 2, 2, 2, 2], {}, { with: 'shield' }), {
        ...wielding('sling'),
        bo: { ...shielded, ...strong },
      }),
      values({ 2: { pool: 5 } }),
    ),
    breach('has a die too many, which counts as played', fight(exchange([7, 7, 7, 7], 1)), {
      ...state({ bo: { hp: 16 } }),
      byRules: { combatants: { bo: { hp: 24 } } },
    }),
    breach('is claimed as it was rolled', fight(exchange([7, 7], 1, { claims: { pool: 2 } }))),
    breach('meets a shot with Athletics', fight(exchange(1, 2, {}, { with: 'athletics' }), wielding('longbow'))),
    breach('has no shield to use', fight(exchange(1, 2, {}, { with: 'shield' }))),
    breach(
      'is missing, so that the claims on the defence stand',
      fight([does('ash', 'attack', { target: 'bo' }), defends('bo', 1, { claims: { wound: 'major' } })]),
      state({ bo: { hp: 16 } }),
      'core.missing-roll',
    ),
    breach(
      'is missing behind a tie',
      fight([
        does('ash', 'attack', { target: 'bo', claims: { successes: 1 } }),
        defends('bo', 1, { claims: { hit: true } }),
      ]),
      state({ bo: { hp: 22 } }),
      'core.missing-roll',
    ),
    breach(
      'is never rolled in defence',
      fight([ash('attack', 2), ...passes('bo')]),
      state({ bo: { hp: 20 } }),
      'core.missing-roll',
    ),
  ],
  successes: [
    legal('count a 6 once and an X twice', fight([ash('attack', ['X', 6, 5])]), values({ 1: { successes: 3 } })),
    breach('are miscounted', fight(exchange(1, 1, { claims: { successes: 3 } }, { claims: { wound: 'moderate' } })), {
      byRules: { combatants: { bo: { hp: 22 } } },
    }),
  ],
  advantage: [
    legal(
      'moves the success number',
      fight(exchange([7, 6, 5], [7, 6, 5], { advantage: true }, { disadvantage: true })),
      values({ 1: { needed: 5, successes: 3 }, 2: { needed: 7, successes: 1 } }),
    ),
    legal(
      'cancels, and does not stack',
      fight([ash('attack', [7, 6, 5], { advantage: true, disadvantage: true, distance: 3 })], wielding('sling')),
      values({ 1: { needed: 6 } }),
    ),
    legal(
      'is two rolls, by the other reading',
      fight(
        exchange(
          0,
          0,
          { advantage: true, rolls: { pool: [5, 5, 6], second: [6, 6, 1] } },
          { disadvantage: true, rolls: { pool: [9, 9, 9], second: [9, 1, 1] } },
        ),
        { options: { advantage: 'roll-twice' } },
      ),
      values({ 1: { needed: 6, successes: 2 }, 2: { successes: 1 } }),
    ),
    breach('is taken for nothing', fight([ash('attack', [7, 6, 5], { claims: { needed: 5, successes: 3 } })])),
  ],
  contest: [
    legal(
      'goes to the better die on a tie',
      fight(exchange([7, 5, 1], [8, 1, 1])),
      values({ 2: { hit: false, wound: 'none' } }),
    ),
    legal('and then to the attacker, for a minor wound', fight(exchange(1, 1), wielding('maul')), wound('minor')),
    legal('even with no success', fight(exchange([1, 1, 1], [5, 5, 5])), wound('minor')),
    legal('unless the house says not', fight(exchange(0, 0), { options: { tieAtNothing: 'defender' } }), wound('none')),
    legal(
      'leaves bare fists nothing against armor',
      fight(exchange(1, 1), against('fists', 1)),
      values({ 2: { hit: true, wound: 'none' } }),
    ),
    legal('but a minor wound without it', fight(exchange(1, 1), against('fists', 0)), wound('minor')),
    breach('is claimed by the loser', fight(exchange(2, 1, {}, { claims: { hit: false, wound: 'none' } }))),
  ],
  wound: [
    ...['minor', 'moderate', 'major', 'major'].map((severity, index) =>
      legal(`is ${severity} for a margin of ${index + 1}`, fight(exchange(index + 1, 0)), wound(severity)),
    ),
    legal('is at least minor', fight(exchange(1, 0), against('katars', 3)), wound('minor')),
    legal('except from bare fists', fight(exchange(2, 0), against('fists', 2)), wound('none')),
    legal('makes a heavy 1 moderate, after AC', fight(exchange(2, 0), against('longsword', 1)), wound('moderate')),
    legal('but not a heavy 0', fight(exchange(1, 0), against('longsword', 1)), wound('minor')),
    legal(
      'or before AC',
      fight(exchange(2, 0), against('longsword', 1, { options: { heavyBonus: 'before-armor' } })),
      wound('minor'),
    ),
    breach('is claimed worse', fight(exchange(1, 0, {}, { claims: { wound: 'major' } })), state({ bo: { hp: 16 } })),
  ],
  affinity: [
    legal('adds 1 to its own type', fight(exchange(2, 0), wielding('mace')), wound('major')),
    legal('takes 1 off another', fight(exchange(2, 0, { damageType: 'slash' }), wielding('mace')), wound('minor')),
    legal(
      'gives way to magic, which has its own AC',
      fight(exchange(2, 0, { damageType: 'magic' }), {
        ...wielding('mace', { enchanted: true }),
        bo: { armor: armor(3) },
      }),
      wound('moderate'),
    ),
    legal(
      'lets a bow choose, by the other reading',
      fight(exchange(2, 0, { damageType: 'blunt' }), { ...wielding('longbow'), options: { rangedDamage: 'any' } }),
      wound('moderate'),
    ),
    breach('deals magic unenchanted', fight(exchange(2, 0, { damageType: 'magic' }))),
    breach('slashes with bare fists', fight(exchange(2, 0, { damageType: 'slash' }), wielding('fists'))),
    breach('bludgeons with arrows', fight(exchange(2, 0, { damageType: 'blunt' }), wielding('longbow'))),
  ],
  armor: [
    legal(
      'leaves out an unused shield',
      fight(exchange(4, 0), { bo: shielded }),
      values({ 2: { armor: 2, wound: 'moderate' } }),
    ),
    legal(
      'stops at 3 before any is ignored',
      fight(exchange(4, 0, {}, { with: 'shield' }), { ...wielding('crossbow'), bo: shielded }),
      values({ 2: { armor: 2, wound: 'moderate' } }),
    ),
    legal('is never below 0', fight(exchange(1, 0), wielding('crossbow')), values({ 2: { armor: 0, wound: 'minor' } })),
    breach('is claimed above 3', fight(exchange(4, 0, {}, { with: 'shield', claims: { armor: 4 } }), { bo: shielded })),
  ],
  tally: [
    legal(
      'escalates twice over',
      fight([2, 1, 1].flatMap((margin) => [...exchange(margin, 0), ...passes('bo')])),
      state({ bo: { hp: 16, wounds: { minor: 0, moderate: 0, major: 1 } } }),
    ),
    legal(
      'is lethal at the third major wound',
      fight([...exchange(3, 0), ...passes('bo'), ...exchange(3, 0), ...passes('bo'), ...exchange(3, 0)]),
      state({ bo: { hp: 0, status: 'down', wounds: { major: 3 } } }, { winner: 'ash' }),
    ),
    legal(
      "follows the GM's hit points",
      fight([...exchange(3, 0), { type: 'adjust', target: 'bo', hp: 2, reason: 'bandaged' }]),
      state({ bo: { hp: 18, wounds: { minor: 1, moderate: 1, major: 0 } } }),
    ),
    breach(
      'is miscounted',
      fight(exchange(2, 0, {}, { claims: { hp: 22 } })),
      state({ bo: { hp: 22, wounds: { minor: 1, moderate: 0 } } }),
    ),
  ],
  'dice-check': [
    legal('adds the two highest dice', fight([ash('attack', [2, 8, 7], { dc: 15 })], pve), {
      ...values({ 1: { check: 15, hit: true, wound: 'moderate' } }),
      asPlayed: { awaiting: [] },
    }),
    legal(
      'or the first two',
      fight([ash('attack', [2, 8, 7], { dc: 15 })], { ...pve, options: { checkDice: 'first' } }),
      values({ 1: { check: 10, hit: false } }),
    ),
    legal(
      "has a margin of at least 1, against a sheet's DC",
      fight([ash('attack', 0)], { ...pve, bo: { dc: 5 } }),
      wound('minor', 1),
    ),
    legal(
      'or of just 1',
      fight([ash('attack', 3, { dc: 5 })], { ...pve, options: { checkMargin: 'one' } }),
      wound('minor', 1),
    ),
    legal(
      'wounds someone who fails a save',
      fight([does('bo', 'save', { skill: 'dexterity', dc: 10, successes: 2, rolls: { pool: [5, 4, 4] } })], pve),
      state({ bo: { hp: 20 } }),
    ),
    legal(
      "by the caster's successes",
      fight([ash('spell', 3, { spell: 'inferno', dc: 15 }), defends('bo', 3)], { ...pve, ash: { spells } }),
      values({ 2: { check: 14, wound: 'major' } }),
    ),
    breach('is used between players', fight([ash('attack', 2, { dc: 5 })])),
  ],
};
