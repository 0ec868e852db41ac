import { breach, legal } from '../../testing/rule-cases';
import {
  armor,
  ash,
  defends,
  does,
  exchange,
  fight,
  shielded,
  nimble,
  passes,
  pve,
  state,
  steps,
  strong,
  values,
  wielding,
  wound,
} from './fights';

const twoBlades = wielding('dagger', { offhand: 'mace', ...nimble });
const sieging = (weapon, more = {}) => ({ ash: { weapon, ...strong }, bo: { armor: armor(3) }, ...more });
const winds = [does('ash', 'wind'), ...passes('bo')];

export const weaponCases = {
  reach: [
    legal(
      'is a shot by someone who also has a shield',
      fight(exchange(1, 0), wielding('longbow', shielded)),
      values({ 2: { hit: true } }),
    ),
    breach(
      'is loaded with a shield in hand, where the house forbids it',
      fight(exchange(1, 0), { ...wielding('longbow', shielded), options: { shieldHindersLoading: true } }),
    ),
    breach(
      'is loaded with a dagger in the other hand',
      fight(exchange(1, 0), wielding('longbow', { offhand: 'dagger' })),
    ),
    ...Object.entries({
      claws: 1,
      rapier: 2,
      poleaxe: 3,
      whip: 4,
      net: 4,
      sling: 8,
      javelin: 10,
      crossbow: 15,
      longbow: 20,
      greatbow: 25,
    }).flatMap(([weapon, distance]) => [
      legal(`of the ${weapon} is ${distance}`, fight([ash('attack', 1, { distance })], wielding(weapon)), {
        ...values({ 1: { needed: 6 } }),
        unchecked: [],
      }),
      breach(`of the ${weapon} is no more`, fight([ash('attack', 1, { distance: distance + 0.5 })], wielding(weapon))),
    ]),
    legal(
      'hinders a whirling weapon within 2',
      fight([ash('attack', 1, { distance: 2 })], wielding('flail')),
      values({ 1: { needed: 7 } }),
    ),
    legal(
      'hinders a bow within 5',
      fight([ash('attack', 1)], { ...wielding('longbow'), at: [0, 5] }),
      values({ 1: { needed: 7 } }),
    ),
    legal(
      'hinders a throw of the wrong weapon',
      fight([ash('attack', 1, { thrown: true, distance: 10 })]),
      values({ 1: { needed: 7 } }),
    ),
    legal(
      'throws with Melee, by the other reading',
      fight([ash('attack', [1, 1], { thrown: true })], {
        ...wielding('axe', { skills: { melee: 0 } }),
        options: { throwSkill: 'melee' },
      }),
      values({ 1: { needed: 6 } }),
    ),
    legal(
      'lets a thrown weapon be fetched',
      fight(
        [
          ...exchange(0, 1, { thrown: true }),
          steps('ash', 4),
          does('ash', 'pick-up'),
          ...passes('bo'),
          ...exchange(1, 0),
        ],
        { ...wielding('axe'), at: [0, 5] },
      ),
      wound('moderate', 7),
    ),
    legal(
      'counts ammunition',
      fight([ash('attack', 1)], wielding('longbow', { ammunition: 2 })),
      state({ ash: { ammunition: 1 } }),
    ),
    legal('but not for a sling', fight([ash('attack', 1)], wielding('sling', { ammunition: 0 })), {}),
    breach(
      'uses a weapon that was thrown',
      fight(
        [...exchange(0, 1, { thrown: true }), ...passes('bo'), ash('attack', 1, { weapon: 'axe' })],
        wielding('axe'),
      ),
    ),
    breach(
      'picks it up from afar',
      fight([...exchange(0, 1, { thrown: true }), does('ash', 'pick-up')], { ...wielding('axe'), at: [0, 5] }),
    ),
    breach('shoots with none left', fight([ash('attack', 1)], wielding('longbow', { ammunition: 0 }))),
    breach('shoots with both hands full', fight([ash('attack', 1)], wielding('longbow', { offhand: 'dagger' }))),
  ],
  'dual-wield': [
    legal(
      'follows a hit, for a minor wound',
      fight([...exchange(1, 0), ash('dual-wield', 4), defends('bo', 0)], twoBlades),
      wound('minor', 4),
    ),
    legal(
      'needs no offhand for a pair of claws',
      fight([...exchange(1, 0), ash('dual-wield', 1)], wielding('claws', nimble)),
      {},
    ),
    breach('follows a miss', fight([...exchange(0, 1), ash('dual-wield', 1)], twoBlades)),
    breach(
      "follows last turn's hit",
      fight([...exchange(1, 0), ...passes('bo', 'ash', 'bo'), ash('dual-wield', 1)], twoBlades),
    ),
    breach(
      'lacks Dexterity',
      fight([...exchange(1, 0), ash('dual-wield', 1)], wielding('dagger', { offhand: 'mace' })),
    ),
    breach('lacks a second weapon', fight([...exchange(1, 0), ash('dual-wield', 1)], wielding('dagger', nimble))),
    breach(
      'is claimed worse',
      fight([...exchange(1, 0), ash('dual-wield', 4), defends('bo', 0, { claims: { wound: 'major' } })], twoBlades),
    ),
  ],
  sweep: [
    legal(
      'strikes two, moderately at most, and leaves the action',
      fight([ash('sweep', 4, { targets: ['bo', 'cy'] }), defends('bo', 0), defends('cy', 0), ash('attack', 1)], {
        ...wielding('maul', strong),
        cy: {},
        at: [0, 1, 3],
      }),
      state({ bo: { hp: 20 }, cy: { hp: 20 } }),
    ),
    breach(
      'spans too wide a gap',
      fight([ash('sweep', 1, { targets: ['bo', 'cy'] })], { ...wielding('maul', strong), cy: {}, at: [0, -1, 2] }),
    ),
    breach('has a light weapon', fight([ash('sweep', 1, { distance: 3 })], wielding('mace', strong))),
    breach('lacks Athletics', fight([ash('sweep', 1)], wielding('maul'))),
  ],
  'rapid-shot': [
    legal(
      'looses 2 moderate arrows from a shortbow',
      fight(
        [ash('rapid-shot', 4), defends('bo', 0), defends('bo', 3)],
        wielding('shortbow', { ...nimble, ammunition: 5 }),
      ),
      state({ ash: { ammunition: 3 }, bo: { hp: 18 } }, { awaiting: [] }),
    ),
    legal(
      '3 minor ones from a longbow',
      fight([ash('rapid-shot', 4, { dc: 2 })], { ...pve, ...wielding('longbow', nimble) }),
      {
        ...values({ 1: { 'wound:1': 'minor', 'wound:3': 'minor', 'hp:3': 18 } }),
      },
    ),
    legal(
      'and 4 from a greatbow',
      fight([ash('rapid-shot', 4, { dc: 2, targets: ['bo', 'cy', 'bo', 'cy'] })], {
        ...pve,
        ...wielding('greatbow', nimble),
        cy: {},
      }),
      state({ bo: { hp: 20 }, cy: { hp: 20 } }),
    ),
    breach(
      'sends 3 of those at one target',
      fight([ash('rapid-shot', 1, { targets: ['bo', 'bo', 'bo'] })], wielding('greatbow', nimble)),
    ),
    breach('has no bow', fight([ash('rapid-shot', 1)], wielding('crossbow', nimble))),
    breach(
      'has no bonus action to load with',
      fight([does('ash', 'light-torch'), ash('rapid-shot', 1)], wielding('longbow', nimble)),
      {},
      'core.action-spent',
    ),
  ],
  'siege-shot': [
    legal(
      'hurls a javelin as a bonus action',
      fight([ash('siege-shot', 3), defends('bo', 0), ash('attack', 1)], sieging('javelin', { at: [0, 7] })),
      {
        ...values({ 2: { armor: 1, wound: 'moderate' } }),
        ...state({ bo: { at: [10, 0] } }),
      },
    ),
    legal(
      'takes 2 actions with a crossbow',
      fight([...winds, ash('siege-shot', 3), defends('bo', 0)], sieging('crossbow', { at: [0, 7] })),
      state({ bo: { hp: 16, at: [12, 0] } }),
    ),
    legal(
      'takes 3 with a heavy one, and strips armor for a round',
      fight(
        [...winds, ...winds, ash('siege-shot', 1), defends('bo', 0), ...passes('bo'), ...exchange(1, 0)],
        sieging('heavy-crossbow'),
      ),
      values({ 6: { armor: 0 }, 9: { armor: 2 } }),
    ),
    legal(
      "or through the shooter's next turn",
      fight(
        [...winds, ...winds, ash('siege-shot', 1), defends('bo', 0), ...passes('bo'), ...exchange(1, 0)],
        sieging('heavy-crossbow', { options: { strippedUntil: 'shooter-ends' } }),
      ),
      values({ 9: { armor: 0 } }),
    ),
    breach('is fired too soon', fight([...winds, ash('siege-shot', 3)], sieging('heavy-crossbow'))),
    breach(
      'loses its winding to a plain shot',
      fight([...winds, ...exchange(0, 1), ...passes('bo'), ash('siege-shot', 3)], sieging('crossbow')),
    ),
    breach('comes from a bow', fight([ash('siege-shot', 3)], sieging('longbow'))),
    breach(
      'takes the action too, by the other reading',
      fight(
        [ash('siege-shot', 0), defends('bo', 1), ash('attack', 1)],
        sieging('javelin', { options: { siegeJavelin: 'bonus-and-action' } }),
      ),
      {},
      'core.action-spent',
    ),
  ],
};
