import { breach, legal } from '../../testing/rule-cases';
import {
  ash,
  attack,
  beforeInitiative,
  bo,
  does,
  duel,
  fight,
  initiative,
  joins,
  pass,
  quietRounds,
  skilled,
  state,
  trick,
} from './fights';

const move = (meters, actor = 'ash') => does(actor, 'move', { meters });
const perks = (...each) => ({ perks: each.map((more, index) => ({ name: `Perk ${index + 1}`, ...more })) });
const perk = (number, actor = 'ash') => does(actor, 'use-perk', { perk: `Perk ${number}` });
const carrying = (kind, more = {}) => ({ items: [{ name: 'Dose', kind, count: 2, ...more }] });
const dose = (actor = 'ash', more = {}) => does(actor, 'use-item', { item: 'Dose', ...more });
const flee = (actor, roll) => does(actor, 'flee', { rolls: { flee: roll } });
const quick = perks({ effects: { topOfOrder: true } });
const rollOff = (actor, roll) => does(actor, 'roll-off', { rolls: { rollOff: roll } });
const gives = (...inflicts) => skilled({ inflicts });
const call = does('ash', 'call-reinforcements');

export const turnCases = {
  actions: [
    legal(
      'stack when their types differ',
      duel(
        {
          ...skilled({ hitBonus: 1 }),
          ...perks({ effects: { hitBonus: 2 } }),
          ...carrying('chem', { effects: { hitBonus: 4, turns: 2 } }),
        },
        {},
        [dose(), perk(1), move(10), trick(1), bo(1), ash(1), bo(1), ash(1)],
      ),
      { values: { 6: { needed: 33 }, 8: { needed: 36 }, 10: { needed: 40 } } },
    ),
    legal(
      'can be added to by an effect',
      duel(perks({ effects: { extraAction: 'major' } }), {}, [perk(1), ash(50), ash(50), bo(1)]),
      state({ bo: { hp: 8 } }),
    ),
    breach('has two chems', duel(carrying('chem'), {}, [dose(), dose()]), {}, 'core.action-spent'),
    breach(
      'has a healing item and an attack',
      duel(carrying('healing'), {}, [dose(), ash(50)]),
      {},
      'core.action-spent',
    ),
    breach(
      'has two once-per-scene perks',
      duel(perks({ oncePerScene: true }, { oncePerScene: true, action: 'major' }), {}, [perk(1), perk(2)]),
      {},
      'core.action-spent',
    ),
    breach(
      'has a once-per-scene perk again',
      duel(perks({ oncePerScene: true }), {}, [perk(1), ash(1), bo(1), perk(1)]),
    ),
  ],
  movement: [
    legal(
      'is split around an attack, and back into cover',
      duel({}, {}, [move(6), ash(1), does('ash', 'take-cover', { meters: 4 }), bo(1), move(10)]),
      { unchecked: [] },
    ),
    legal('is free for someone not engaged', duel({}, {}, [does('ash', 'move', { meters: 50, engaged: false })]), {
      discretion: [{ action: 3 }],
    }),
    legal('is not guessed', duel({}, {}, [does('ash', 'move', { to: [90, 0] })]), {
      unchecked: [{ rule: 'foe-journeys.movement' }],
    }),
    breach('adds up to 11 m', duel({}, {}, [move(6), move(5)])),
    breach('is too long once, though a shot follows', duel({}, {}, [move(12), ash(1, { with: 'ranged' })])),
    breach(
      'is longer than was said',
      duel({ is: { at: [0, 0] } }, {}, [does('ash', 'move', { to: [9, 9], meters: 3 })]),
    ),
    breach('is 6 m before a shot', duel({}, {}, [move(6), ash(1, { with: 'ranged' })])),
    breach('is 6 m after a spell', duel({}, {}, [ash(1, { with: 'spell' }), move(6)])),
    breach('follows taking cover', duel({}, {}, [does('ash', 'take-cover'), move(1)])),
    breach('is made while snared', duel(gives('snared'), {}, [trick(50), move(1, 'bo')])),
    breach('follows getting up', duel(gives('knocked-down'), {}, [trick(50), does('bo', 'get-up'), move(1, 'bo')])),
  ],
  flee: [
    legal(
      'eases for the one who failed',
      duel({}, {}, [...quietRounds(1), flee('ash', 64), flee('bo', 64), flee('ash', 60)]),
      { values: { 5: { needed: 65 }, 6: { needed: 65 }, 7: { needed: 60, fled: true } }, asPlayed: { winner: 'bo' } },
    ),
    breach('is tried in round 1', duel({}, {}, [flee('ash', 99)])),
    breach(
      'is tried before initiative',
      beforeInitiative({ ash: {}, bo: {} }, [flee('ash', 1)]),
      {},
      'core.initiative',
    ),
    breach(
      'is undone by joining again',
      fight({ ash: {}, bo: {}, cy: {} }, [ash(1), bo(1), pass('cy'), flee('ash', 99), joins('ash-2', { name: 'Ash' })]),
    ),
  ],
  order: [
    legal('can be swapped', duel({}, {}, [does('bo', 'swap', { target: 'ash' }), bo(1), ash(1)]), {
      asPlayed: { order: ['bo', 'ash'] },
    }),
    legal('puts the user of an ability first', duel({}, quick, [perk(1, 'bo'), bo(1), ash(1)]), {
      asPlayed: { order: ['bo', 'ash'] },
    }),
    legal(
      'heeds an ability used before initiative',
      beforeInitiative({ ash: {}, bo: quick }, [perk(1, 'bo'), initiative('ash', 90), initiative('bo', 1)]),
      { asPlayed: { turn: 'bo' } },
    ),
    legal(
      'has two users roll off, again on a tie',
      fight({ ash: {}, bo: quick, cy: quick }, [
        perk(1, 'bo'),
        perk(1, 'cy'),
        rollOff('bo', 7),
        rollOff('cy', 7),
        rollOff('bo', 3),
        rollOff('cy', 4),
      ]),
      { asPlayed: { order: ['cy', 'bo', 'ash'], turn: 'cy' } },
    ),
    breach('is swapped without consent', duel({}, {}, [does('bo', 'swap', { target: 'ash', agreed: false })])),
    breach('is swapped after the first attack', duel({}, {}, [ash(1), does('bo', 'swap', { target: 'ash' })])),
    breach(
      'is topped by a latecomer',
      duel({}, {}, [joins('cy', { sheet: { level: 9, weaponTier: 1, armorTier: 1, ...quick } }), perk(1, 'cy')]),
    ),
    breach(
      'is topped a second time for nothing',
      duel(quick, quick, [perk(1), perk(1, 'bo'), perk(1, 'bo')]),
      {},
      'core.turn',
    ),
    breach('is rolled off with no rival', duel(quick, {}, [perk(1), rollOff('ash', 5)])),
  ],
  reinforcements: [
    legal(
      'join five rounds after the call',
      duel({ radio: true }, {}, [call, ...quietRounds(5), joins('cy', { side: 'ash' })]),
      { asPlayed: { order: ['ash', 'bo', 'cy'] } },
    ),
    legal(
      'are not what a passer-by is',
      duel({ radio: true }, {}, [call, joins('cy', { side: 'ash' }, { reinforcement: false }), joins('dee')]),
      {},
    ),
    breach(
      'join a turn early',
      duel({ radio: true }, {}, [call, ...quietRounds(4), ash(1), joins('cy', { side: 'ash' })]),
    ),
    breach('are called with no radio', duel({}, { radio: true }, [call])),
    breach('were never called', duel({ radio: true }, {}, [joins('cy', { side: 'ash' }, { reinforcement: true })])),
  ],
  recovery: [
    legal(
      'heals no further than full',
      duel({ ...carrying('healing', { amount: 5 }), startHp: 8 }, {}, [dose()]),
      state({ ash: { hp: 10, resources: { 'item:Dose': 1 } } }),
    ),
    legal(
      'heals another',
      duel(carrying('healing', { amount: 5 }), { startHp: 2 }, [dose('ash', { target: 'bo' })]),
      state({ bo: { hp: 7 } }),
    ),
    legal(
      'gives AP for food, which can be a minor action',
      duel({ ...carrying('food', { amount: 3 }), ap: 9, startAp: 0 }, {}, [dose(), ash(1)], {
        options: { foodTakes: 'minor' },
      }),
      state({ ash: { ap: 3 } }),
    ),
    breach(
      'is claimed too high',
      duel({ ...carrying('healing', { amount: 2 }), startHp: 1 }, {}, [dose('ash', { claims: { healed: 3 } })]),
      state({ ash: { hp: 4 } }),
    ),
    breach('uses an item that is gone', duel(carrying('healing', { count: 0 }), {}, [dose()])),
  ],
  status: [
    legal('poisons for two turns', duel(gives('poisoned'), {}, [trick(50), bo(1), ...quietRounds(2)]), {
      values: { 4: { needed: 50 }, 6: { needed: 50 }, 8: { needed: 40 } },
      ...state({ bo: { hp: 7 } }),
    }),
    legal(
      'can hurt at the end of a turn',
      duel(gives('poisoned'), { startHp: 2 }, [trick(50), bo(50), pass('bo')], {
        options: { statusDamageAt: 'turn-end' },
      }),
      state({ ash: { hp: 9 } }, { winner: 'ash' }),
    ),
    legal('blinds for one', duel(gives('blinded'), {}, [trick(50), bo(1), ...quietRounds(1)]), {
      values: { 4: { needed: 65 }, 6: { needed: 40 } },
    }),
    legal(
      "burns for the source's tier",
      duel(gives('burning'), {}, [trick(50), bo(1), ...quietRounds(4)]),
      state({ bo: { hp: 6, statuses: [] } }),
    ),
    legal('paralyses for one', duel(gives('paralysed'), {}, [trick(50), ash(1), bo(1)]), { asPlayed: { round: 2 } }),
    legal(
      'knocks down until they get up',
      duel(gives('knocked-down'), {}, [trick(50), bo(1), ash(1), does('bo', 'get-up'), bo(1), ash(1), bo(1)]),
      { values: { 5: { needed: 35 }, 7: { needed: 45 }, 8: { needed: 40 }, 9: { needed: 40 } } },
    ),
    legal(
      'bleeds away 5 HP of healing',
      duel(gives('bleeding'), { ...carrying('healing', { amount: 3 }), startHp: 5 }, [
        trick(50),
        dose('bo'),
        ash(1),
        dose('bo'),
      ]),
      { values: { 4: { healed: 0 }, 6: { healed: 1 } }, ...state({ bo: { hp: 5, statuses: [] } }) },
    ),
    legal(
      'lasts its usual time when a GM gives it',
      duel({}, {}, [{ type: 'adjust', target: 'bo', startStatus: 'Poisoned', reason: 'gas' }, ...quietRounds(3)]),
      state({ bo: { hp: 8, statuses: [] } }),
    ),
    legal(
      "ends on its bearer's turn while others join, fall and flee",
      fight({ ash: gives('poisoned'), cy: { startHp: 1 }, dee: {}, bo: {} }, [
        trick(50),
        joins('eve'),
        pass('cy'),
        attack('dee', 'cy', 50),
        bo(1),
        pass('eve'),
        flee('ash', 99),
        pass('dee'),
        attack('bo', 'dee', 1),
        pass('eve'),
        pass('dee'),
        attack('bo', 'dee', 1),
      ]),
      { values: { 9: { needed: 50 }, 13: { needed: 50 }, 16: { needed: 40 } }, ...state({ bo: { hp: 7 } }) },
    ),
    breach(
      'is ignored by someone paralysed',
      duel(gives('paralysed'), {}, [trick(50), bo(50), ash(1), bo(1)]),
      {},
      'core.turn',
    ),
    breach('is shaken off by someone standing', duel({}, {}, [does('ash', 'get-up')])),
  ],
};
