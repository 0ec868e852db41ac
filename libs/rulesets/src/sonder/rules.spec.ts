import { breach, describeRules, legal } from '../testing/rule-cases';
import { sonder } from '.';
import {
  armor,
  ash,
  bo,
  cy,
  defends,
  does,
  exchange,
  fight,
  passes,
  sheet,
  state,
  values,
  wound,
} from './testing/fights';

const wielding = (weapon, more = {}) => ({ ash: { weapon, ...more } });
const against = (weapon, ac, more = {}) => ({ ...wielding(weapon), bo: { armor: armor(ac) }, ...more });
const shielded = { armor: armor(2), shield: armor(2) };
const pve = { kind: 'pve' };
const nimble = { skills: { dexterity: 3 } };
const strong = { skills: { athletics: 3 } };
const spells = [
  { name: 'spark', skill: 'fire', range: 12 },
  { name: 'inferno', skill: 'fire', kind: 'save', area: true, save: { stat: 'general', skill: 'perception' } },
  { name: 'lull', skill: 'fire', kind: 'save', harmless: true, status: 'drowsy', duration: 1 },
  { name: 'familiar', skill: 'fire', kind: 'summons' },
];
const summons = (side) => does('ash', 'spell', { spell: 'familiar', combatant: { id: 'imp', side, sheet: sheet() } });
const dashes = [does('ash', 'dash'), ...passes('bo')];
const steps = (actor, x) => does(actor, 'move', { to: [x, 0] });
const twoBlades = wielding('dagger', { offhand: 'mace', ...nimble });
const potions = [{ name: 'tonic', heals: 'minor' }];
const sieging = (weapon, more = {}) => ({ ash: { weapon, ...strong }, bo: { armor: armor(3) }, ...more });
const winds = [does('ash', 'wind'), ...passes('bo')];

describeRules(sonder, {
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
  actions: [
    legal(
      'are one of each, with 5 blocks',
      fight([steps('ash', 3), does('ash', 'draw', { weapon: 'maul' }), ...exchange(1, 0), steps('ash', 1)], {
        ash: { spareWeapons: ['maul'] },
        at: [0, 6],
      }),
      wound('moderate', 4),
    ),
    legal(
      'grow with the sheet',
      fight([...exchange(0, 1), ...exchange(0, 1), does('ash', 'move', { distance: 7 })], {
        ash: { actionPool: { actions: 2 }, speed: 7 },
      }),
      { asPlayed: { round: 1 } },
    ),
    legal(
      'drink a potion',
      fight([...exchange(2, 0), does('bo', 'drink')], { bo: { potions } }),
      state({ bo: { hp: 22, wounds: { minor: 1, moderate: 0 } } }),
    ),
    legal(
      "take the GM's slot",
      fight([
        does('ash', 'improvise', { slot: 'bonus' }),
        does('bo', 'light-torch', { slot: 'reaction' }),
        ...exchange(0, 1),
      ]),
      {},
    ),
    legal('go by Dexterity, if the house says so', fight([], { bo: nimble, options: { order: 'dexterity' } }), {
      asPlayed: { order: ['bo', 'ash'] },
    }),
    breach('move too far in all', fight([does('ash', 'move', { distance: 3 }), does('ash', 'move', { distance: 3 })])),
    breach(
      'use a weapon that is not drawn',
      fight(exchange(1, 0, { weapon: 'maul' }), { ash: { spareWeapons: ['maul'] } }),
    ),
    breach(
      'raise a shield with no hand for it',
      fight(exchange(1, 0, {}, { with: 'shield' }), { bo: { weapon: 'maul', ...shielded } }),
    ),
    breach(
      'drink a potion twice',
      fight([does('ash', 'drink'), ...passes('ash', 'bo'), does('ash', 'drink')], { ash: { potions } }),
    ),
    breach(
      'take two bonus actions',
      fight([does('ash', 'light-torch'), does('ash', 'drink')]),
      {},
      'core.action-spent',
    ),
  ],
  sneak: [
    legal(
      'wins a free attack that is major through armor',
      fight(
        [
          bo('sneak', 2),
          defends('ash', 1),
          bo('attack', 1),
          defends('ash', 1),
          ...exchange(0, 1),
          bo('attack', 1),
          defends('ash', 0),
        ],
        { ash: { armor: armor(3) } },
      ),
      values({ 2: { hit: true, wound: 'none' }, 4: { wound: 'major' }, 8: { wound: 'minor' } }),
    ),
    legal(
      'wins nothing when it is noticed',
      fight([ash('sneak', 0), defends('bo', 1), ...exchange(1, 0)]),
      wound('minor', 4),
    ),
    breach(
      'comes after the first blow',
      fight([...exchange(0, 1), bo('sneak', 0), defends('ash', 1), ...exchange(0, 1)]),
    ),
    breach('is tried twice', fight([ash('sneak', 0), defends('bo', 1), ash('sneak', 0)])),
  ],
  grapple: [
    legal(
      'holds for one turn only',
      fight([ash('grapple', 1), defends('bo', 0), ...passes('bo', 'ash'), steps('bo', 3)], { at: [0, 1] }),
      state({ bo: { hp: 24 } }),
    ),
    legal(
      'can follow putting a shield away',
      fight([does('ash', 'stow', { weapon: 'shield' }), ash('grapple', 1)], { ash: shielded }),
      {},
    ),
    breach('is walked out of', fight([ash('grapple', 1), defends('bo', 0), does('bo', 'move', { distance: 1 })])),
    breach('has no free hand', fight([ash('grapple', 1)], wielding('maul'))),
  ],
  push: [
    legal(
      'sends the loser 5 blocks back',
      fight([ash('push', 1), defends('bo', 0)], { at: [0, 1] }),
      state({ bo: { at: [6, 0], hp: 24 } }),
    ),
    legal(
      'is resisted with Athletics',
      fight([ash('push', 1), defends('bo', [9, 1, 1, 1, 1])], { bo: strong, at: [0, 1] }),
      state({ bo: { at: [1, 0] } }),
    ),
    breach('is out of reach', fight([ash('push', 1)], { at: [0, 2] })),
    breach('is dodged', fight([ash('push', 1), defends('bo', 0, { with: 'dexterity' })]), {}, 'pool'),
  ],
  spell: [
    legal(
      'attacks with magic',
      fight([ash('spell', 2, { spell: 'spark' }), defends('bo', 0)], { ash: { spells }, bo: { armor: armor(3) } }),
      wound('moderate'),
    ),
    legal(
      'forces a save on an area',
      fight([ash('spell', 2, { spell: 'inferno', targets: ['bo', 'cy'] }), defends('cy', 1), defends('bo', 3)], {
        ash: { spells },
        cy: {},
      }),
      state({ bo: { hp: 24 }, cy: { hp: 22 } }),
    ),
    legal(
      'lets its caster name the save',
      fight([ash('spell', 2, { spell: 'lull', save: { stat: 'mind', skill: 'will' } }), defends('bo', [1, 1])], {
        ash: { spells },
      }),
      state({ bo: { hp: 24, statuses: [{ name: 'drowsy' }] } }),
    ),
    legal('summons an ally', fight([summons('ash')], { ash: { spells } }), {
      asPlayed: { order: ['ash', 'bo', 'imp'] },
    }),
    legal('is taken as declared where the sheet lists none', fight([ash('spell', 1, { skill: 'fire' })]), {
      unchecked: [{ rule: 'sonder.spell' }],
    }),
    breach(
      'is not known',
      fight([ash('spell', 1, { spell: 'doom', skill: 'fire' }), defends('bo', 0)], { ash: { spells } }),
    ),
    breach('is out of range', fight([ash('spell', 1, { spell: 'spark', distance: 13 })], { ash: { spells } })),
    breach('names no save', fight([ash('spell', 1, { spell: 'lull' })], { ash: { spells } })),
    breach('summons for the other side', fight([summons('bo')], { ash: { spells } }), {
      byRules: { order: ['ash', 'bo'] },
    }),
  ],
  dash: [
    legal('doubles movement', fight([does('ash', 'move', { distance: 4 }), does('ash', 'dash', { distance: 6 })]), {}),
    legal('comes back after a rest', fight([...dashes, ...dashes, ...passes('ash', 'bo'), ...dashes, ...dashes]), {}),
    breach('is the third in a row', fight([...dashes, ...dashes, ...dashes])),
    breach('goes too far', fight([does('ash', 'dash'), does('ash', 'move', { distance: 11 })])),
    breach('does not last', fight([...dashes, does('ash', 'move', { distance: 6 })]), {}, 'actions'),
  ],
  disengage: [
    legal(
      'lasts one round',
      fight([does('ash', 'disengage'), ...passes('bo'), steps('ash', -3), bo('opportunity', 1)], { at: [0, 1] }),
      {},
    ),
    breach(
      'is ignored',
      fight([does('ash', 'disengage', { to: [-3, 0] }), bo('opportunity', 1), defends('ash', 0)], { at: [0, 1] }),
    ),
  ],
  prepare: [
    legal(
      'is used out of turn, and costs no turn',
      fight([
        does('ash', 'prepare', { trigger: 'Bo comes near' }),
        does('bo', 'move', { distance: 2 }),
        ...exchange(1, 0),
        bo('attack', 0),
        defends('ash', 1),
        ...exchange(1, 0),
      ]),
      state({ bo: { hp: 20 } }, { round: 2 }),
    ),
    legal(
      'waits longer, by the other reading',
      fight([does('ash', 'prepare'), ...passes('bo', 'ash'), ash('attack', 1, { prepared: true })], {
        options: { preparedLasts: 'until-used' },
      }),
      {},
    ),
    breach(
      'has run out',
      fight([does('ash', 'prepare'), ...passes('bo', 'ash'), ash('attack', 1, { prepared: true })]),
    ),
    breach(
      'is used twice',
      fight([does('ash', 'prepare'), ...exchange(0, 1, { prepared: true }), ...exchange(0, 1, { prepared: true })]),
    ),
    breach(
      'was something else',
      fight([does('ash', 'prepare', { action: 'push' }), ash('attack', 1, { prepared: true })]),
    ),
  ],
  assist: [
    legal(
      'helps one roll',
      fight(
        [
          ...passes('ash'),
          does('bo', 'assist', { target: 'cy' }),
          cy('attack', [5, 5, 5]),
          defends('ash', 4),
          ...passes('ash', 'bo'),
          cy('attack', [5, 5, 5]),
        ],
        { cy: {} },
      ),
      values({ 3: { successes: 3 }, 7: { successes: 0 } }),
    ),
    legal(
      'waits for the roll that it is meant for',
      fight(
        [
          ...passes('ash'),
          does('bo', 'assist', { target: 'cy', helps: 'defend' }),
          cy('attack', 0),
          defends('ash', 1),
          ash('attack', 0, { target: 'cy' }),
          defends('cy', 0),
        ],
        { cy: {} },
      ),
      values({ 3: { needed: 6 }, 6: { needed: 5 } }),
    ),
    breach('helps oneself', fight([does('ash', 'assist', { target: 'ash' })])),
  ],
  opportunity: [
    legal(
      'strikes at one who leaves, and costs no turn',
      fight(
        [steps('ash', -3), bo('opportunity', 1), defends('ash', 0), ...passes('ash'), steps('bo', -2), bo('attack', 0)],
        { at: [0, 1] },
      ),
      state({ ash: { hp: 22 } }),
    ),
    legal('is unchecked without positions', fight([bo('opportunity', 1)]), {
      unchecked: [{ rule: 'sonder.opportunity' }],
    }),
    legal(
      'is back after a turn',
      fight([bo('opportunity', 0), defends('ash', 1), ...passes('ash', 'bo'), bo('opportunity', 0)]),
      {},
    ),
    breach('strikes at one who stays in reach', fight([steps('ash', -1), bo('opportunity', 1)], { at: [0, 1] })),
    breach('is a shot', fight([bo('opportunity', 1, { weapon: 'sling' })], { bo: { weapon: 'sling' } })),
    breach(
      'is the second of a round',
      fight([bo('opportunity', 0), defends('ash', 1), bo('opportunity', 0)]),
      {},
      'core.action-spent',
    ),
  ],
  pursuit: [
    legal(
      'closes 5 blocks and stops the flight',
      fight([does('ash', 'flee', { to: [-5, 0] }), bo('pursuit', 1), defends('ash', 0), ...passes('bo')], {
        at: [0, 4],
      }),
      state({ ash: { status: 'active' }, bo: { at: [-1, 0] } }, { turn: 'ash' }),
    ),
    legal(
      'or only closes',
      fight([does('ash', 'flee'), bo('pursuit', 1), defends('ash', 0), ...passes('bo')], {
        options: { pursuitStopsFlight: false },
      }),
      { asPlayed: { winner: 'bo' } },
    ),
    legal(
      'lets them go when it fails',
      fight([does('ash', 'flee'), bo('pursuit', 0), defends('ash', 1)]),
      state({ ash: { status: 'fled' } }),
    ),
    legal('or is not tried', fight([does('ash', 'flee'), ...passes('bo')]), { asPlayed: { winner: 'bo' } }),
    breach('has nobody to chase', fight([bo('pursuit', 1), defends('ash', 0)])),
  ],
  reach: [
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
});
