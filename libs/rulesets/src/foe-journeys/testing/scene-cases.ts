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
  pass,
  skilled,
  state,
  trick,
} from './fights';

const fall = (meters, more = {}) => does('ash', 'fall', { meters, ...more });
const hidden = { startHidden: true };
const seek = (actor, target, roll) => does(actor, 'detect', { target, rolls: { detect: roll } });
const spar = (options = {}) => ({ kind: 'sparring', options });
const steals = (thief, rolls, more = {}) =>
  beforeInitiative({ ash: thief, bo: {} }, [does('ash', 'pickpocket', { target: 'bo', rolls, ...more })]);
const allies = { ash: { is: { side: 'posse' } }, cy: { is: { side: 'posse' } }, bo: hidden };

export const sceneCases = {
  fall: [
    legal('counts whole steps, and rounds the total up', duel({ level: 22 }, {}, [fall(10), fall(10.5), fall(29)]), {
      values: { 3: { damage: 0 }, 4: { damage: 3 }, 5: { damage: 5 } },
    }),
    legal('can round each step', duel({ level: 22 }, {}, [fall(29)], { options: { fallRounding: 'each-step-up' } }), {
      values: { 3: { damage: 6 } },
    }),
    legal('can round down', duel({ level: 22 }, {}, [fall(29)], { options: { fallRounding: 'total-down' } }), {
      values: { 3: { damage: 4 } },
    }),
    legal('knocks out from 40 m', duel({}, {}, [fall(40)]), { asPlayed: { winner: 'bo' } }),
    legal('is harmless after a leap, once', duel(skilled({ leaps: true }), {}, [trick(50), fall(60), fall(20)]), {
      values: { 4: { damage: 0 }, 5: { damage: 4 } },
    }),
    breach('is put down to a skill that they lack', duel({}, {}, [fall(30, { skill: 'Dive' })])),
    breach(
      'is claimed as 80% from 40 m',
      duel({}, {}, [fall(40, { claims: { damage: 8 } })]),
      state({ ash: { hp: 2 } }),
    ),
  ],
  stealth: [
    legal(
      'is entered and seen through before initiative',
      beforeInitiative({ ash: {}, bo: skilled({ stealth: true, detectNeeded: 70 }) }, [
        does('bo', 'use-skill', { skill: 'Trick', rolls: { skill: 50 } }),
        seek('ash', 'bo', 70),
        initiative('ash', 9),
        initiative('bo', 1),
        ash(50),
      ]),
      { values: { 2: { needed: 70, detected: true } } },
    ),
    legal(
      'is sought with a minor action',
      duel(hidden, {}, [ash(1), seek('bo', 'ash', 40), bo(50)]),
      state({ ash: { hp: 9 } }),
    ),
    legal(
      'can be sought with the base roll',
      duel({}, { ...hidden, level: 50 }, [seek('ash', 'bo', 40)], { options: { detectionNeeds: 'base-roll' } }),
      { values: { 3: { detected: true } } },
    ),
    legal('can end with an attack', duel(hidden, {}, [ash(1), bo(50)], { options: { attackEndsStealth: true } }), {}),
    legal(
      'can be seen through for a whole side',
      fight(allies, [seek('cy', 'bo', 99), ash(50)], { options: { detectionShared: true } }),
      {},
    ),
    breach("is attacked on an ally's word", fight(allies, [seek('cy', 'bo', 99), ash(50)])),
    breach('is attacked after a failed try', duel({}, hidden, [seek('ash', 'bo', 39), ash(50)])),
    breach('is sought twice', duel({}, hidden, [seek('ash', 'bo', 1), pass('ash'), pass('bo'), seek('ash', 'bo', 99)])),
    breach(
      'is sought twice in a fight that allows one try',
      fight({ ash: {}, bo: hidden, cy: hidden }, [seek('ash', 'bo', 1), seek('ash', 'cy', 1)], {
        options: { detectionTries: 'each-fight' },
      }),
    ),
  ],
  sparring: [
    legal(
      'ends with HP as it began and AP full',
      duel({ ...skilled({ damageBonus: 9 }), startAp: 3 }, { startHp: 6 }, [trick(50)], spar()),
      state({ ash: { ap: 6 }, bo: { hp: 6 } }, { winner: 'ash' }),
    ),
    legal(
      'can end with AP as it began',
      duel({ ...skilled({}), startAp: 3 }, {}, [trick(50), { type: 'end' }], spar({ apAfterSpar: 'as-at-start' })),
      state({ ash: { ap: 3 }, bo: { hp: 10 } }),
    ),
    legal(
      'turns real with everyone restored, once',
      fight(
        { ash: {}, bo: { startHp: 1 }, cy: {} },
        [ash(50), { type: 'escalate' }, attack('bo', 'cy', 50), { type: 'end' }],
        spar(),
      ),
      state({ bo: { hp: 1, status: 'active' }, cy: { hp: 9 } }, { kind: 'pvp' }),
    ),
    breach('goes on without consent', duel({}, {}, [does('bo', 'consent', { given: false }), ash(50)], spar())),
    breach('turns real when it was no spar', duel({}, {}, [{ type: 'escalate' }])),
  ],
  pickpocket: [
    legal('goes unnoticed from stealth, and ends it', steals(hidden, { hit: 40, caps: 17 }), {
      values: { 1: { caps: 17, noticed: false } },
      ...state({ ash: { statuses: [], tallies: { caps: 17 } } }),
    }),
    legal('is not noticed on an equal roll', steals({}, { hit: 60, caps: 1, notice: 60 }), {
      values: { 1: { noticed: false } },
    }),
    legal('can be noticed when a hidden thief fails', steals(hidden, { hit: 39, notice: 40 }), {
      values: { 1: { hit: false, caps: 0, noticed: true } },
    }),
    breach(
      'is tried in combat',
      duel({}, {}, [does('ash', 'pickpocket', { target: 'bo', rolls: { hit: 1, notice: 1 } })]),
    ),
    breach('takes more than was rolled', steals(hidden, { hit: 40, caps: 17 }, { claims: { caps: 71 } })),
  ],
};
