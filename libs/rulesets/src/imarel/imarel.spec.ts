import { oddsOf, readAction } from '#engine';
import { describeRandomFights } from '../testing/random-fights';
import { audited, breach, describeRules, legal, recorded } from '../testing/rule-cases';
import { imarel } from '.';
import { ARMORS, STEALTHS } from './sheet';

const hit = { melee: 105, spell: 101 };
const duel = (ash, bo, actions, options = {}) => ({
  options,
  combatants: [
    { id: 'ash', sheet: { hit, ...ash } },
    { id: 'bo', sheet: { hit, armorRating: -50, ...bo } },
  ],
  actions,
});
const ash = (roll, more = {}) => ({ type: 'attack', actor: 'ash', target: 'bo', rolls: { hit: roll }, ...more });
const bo = (roll, more = {}) => ({ type: 'attack', actor: 'bo', target: 'ash', rolls: { hit: roll }, ...more });
const rolling =
  (type, purpose) =>
  (roll, more = {}) => ({ type, actor: 'ash', rolls: { [purpose]: roll }, ...more });
const [sneak, dodge, survive] = [
  rolling('sneak', 'stealth'),
  rolling('dodge', 'dodge'),
  rolling('catastrophe', 'survival'),
];
const wound = (more = {}) => ({ type: 'wound', target: 'bo', severity: 'Deep', ...more });
const partialHit = { type: 'partial-hit', target: 'bo' };
const values = (...each) => ({ values: Object.fromEntries(each.map((one, index) => [index + 1, one])) });
const state = (combatants, more = {}) => ({ asPlayed: { combatants, ...more } });
const spell = { with: 'spell' };

const dualClass = {
  hit: {},
  classes: ['Ranger', 'seer'],
  bonuses: [
    { source: 'race', amount: 5 },
    { source: 'weapon', amount: 10, with: 'ranged' },
    { source: 'class', amount: 20, class: 'seer' },
  ],
};
const spellAt = (target, more = {}, options = {}) => duel({}, target, [ash(99, { ...spell, ...more })], options);
const skulker = { stealth: 'skulk', stealthChance: 80, allowedArmor: 'light' };

describeRules(imarel, {
  'total-hit': [
    legal('adds the bonuses that apply', duel(dualClass, {}, [ash(99, { with: 'ranged' })]), values({ totalHit: 90 })),
    legal(
      'takes the class in use',
      duel(dualClass, {}, [ash(99, { ...spell, class: 'seer' }), bo(99), ash(99, { ...spell, class: 'ranger' })]),
      { values: { 1: { totalHit: 100 }, 3: { totalHit: 70 } }, unchecked: [] },
    ),
    legal('says when it had to pick the class', duel(dualClass, {}, [ash(99, spell)]), {
      unchecked: [{ rule: 'imarel.total-hit' }],
    }),
    breach('has no base for the attack', duel(dualClass, {}, [ash(9)])),
    breach('is tagged too high', duel({}, {}, [ash(60, { claims: { totalHit: 115, chance: 65, result: 'hit' } })])),
    breach(
      'is tagged with an attack too many, which is then made',
      duel({}, {}, [ash(9, { claims: { attacksPerRound: 2 } }), ash(9), bo(9)]),
      { byRules: { combatants: { bo: { tallies: { hit: 1 } } } } },
    ),
    breach(
      'is tagged with armor that the table then uses',
      duel({ armorRating: -10 }, {}, [
        ash(99, { claims: { armorRating: -30 } }),
        bo(80, { claims: { chance: 75, result: 'miss' } }),
      ]),
    ),
    breach(
      'is tagged with armor that the table ignores',
      duel({ armorRating: -10 }, {}, [ash(99, { claims: { armorRating: -30 } }), bo(80, { claims: { chance: 95 } })]),
    ),
  ],
  chance: [
    legal(
      'meets armor, or mystic defense',
      duel({ mysticDefense: -20 }, {}, [ash(99), bo(99, spell)]),
      values({ chance: 55 }, { chance: 81 }),
    ),
    legal(
      'meets mystic defense when a blow is supernatural',
      duel({}, { mysticDefense: -5 }, [ash(99, { nature: 'supernatural' })]),
      values({ chance: 100 }),
    ),
    legal(
      'adds up parts, and is not clamped',
      duel(
        {},
        {
          armorRating: [
            { source: 'armor', amount: -90 },
            { source: 'buff', amount: -30 },
          ],
        },
        [ash(99), bo(99)],
      ),
      values({ chance: -15 }, { chance: 105 }),
    ),
    legal(
      "is the GM's for a check, which takes no turn",
      duel({}, {}, [{ type: 'check', actor: 'bo', chance: 30, rolls: { check: 30 } }, ash(99)]),
      values({ success: true }),
    ),
    breach('leaves out the armor', duel({}, {}, [ash(70, { claims: { chance: 105, result: 'hit' } })])),
  ],
  result: [
    legal(
      'hits on the chance itself',
      duel({}, {}, [ash(55), bo(100), ash(56), bo(6)]),
      values({ result: 'hit', margin: 0 }, { result: 'fumble' }, { result: 'miss' }, { result: 'hit', margin: 99 }),
    ),
    legal(
      'is perfect or critical at any chance',
      duel({}, { armorRating: -200 }, [ash(1), bo(99), ash(5)]),
      state({ bo: { tallies: { perfect: 1, critical: 1, hit: 0 } } }),
    ),
    legal(
      'can need the chance for that',
      duel({}, { armorRating: -102 }, [ash(3), bo(99), ash(4)], { lowRollsAlwaysHit: false }),
      { values: { 1: { result: 'critical' }, 3: { result: 'miss' } } },
    ),
    breach(
      'is called critical on 6',
      duel({}, {}, [ash(6, { claims: { result: 'critical' } })]),
      state({ bo: { tallies: { critical: 1 } } }),
    ),
  ],
  sign: [
    legal(
      'counts a positive rating against its owner, and warns once',
      duel({}, { armorRating: 20 }, [ash(99), bo(99), ash(99)]),
      { ...values({ chance: 125 }), warnings: [{ action: 1, rule: 'imarel.sign' }] },
    ),
  ],
  race: [
    legal('gives a dwarf −30', spellAt({ race: 'Dwarf' }), values({ chance: 71 })),
    legal(
      'adds it to parts',
      spellAt({ race: 'dwarf', mysticDefense: [{ source: 'tattoo', amount: -5 }] }),
      values({ chance: 66 }),
    ),
    legal(
      'does not count it twice',
      spellAt({ race: 'dwarf', mysticDefense: [{ source: 'race', amount: -30 }] }),
      values({ chance: 71 }),
    ),
    legal('finds it in a total', spellAt({ race: 'dwarf', mysticDefense: -40 }), values({ chance: 61 })),
    legal(
      'can add it to a total',
      spellAt({ race: 'dwarf', mysticDefense: -40 }, {}, { totalIncludesRace: false }),
      values({ chance: 31 }),
    ),
    legal('shields a Voraath from toxins', spellAt({ race: 'Voraath' }, { nature: 'toxin' }), values({ chance: 81 })),
    breach('shields a Voraath from any spell', spellAt({ race: 'Voraath' }, { claims: { chance: 81 } }), {}, 'chance'),
  ],
  area: [
    legal(
      'lets a miss be a partial hit, and wound',
      duel({}, {}, [ash(65, { area: true }), partialHit, wound({ attack: 1 })]),
      state({ bo: { tallies: { partial: 1 }, wounds: { deep: 1 } } }),
    ),
    legal(
      'sets one roll against each target',
      {
        combatants: [...duel({}, {}, []).combatants, { id: 'cy', sheet: {} }],
        actions: [ash(60, { targets: ['cy'] }), partialHit],
      },
      values({ result: 'miss', 'result:cy': 'hit' }),
    ),
    breach('is ruled for a plain miss, and a wound follows', duel({}, {}, [ash(65), partialHit, wound()])),
    breach('is ruled twice', duel({}, {}, [ash(65, { area: true }), partialHit, partialHit])),
  ],
  attacks: [
    legal(
      'may all be made, or only the first',
      duel({ attacksPerRound: 2 }, {}, [ash(99), ash(99), bo(99), ash(99), bo(99)]),
      { asPlayed: { round: 2 } },
    ),
    legal(
      'can come from players first',
      {
        options: { order: 'players-first' },
        combatants: [
          { id: 'ash', npc: true, sheet: {} },
          { id: 'bo', sheet: { hit } },
        ],
        actions: [bo(99)],
      },
      { asPlayed: { order: ['bo', 'ash'] } },
    ),
    breach('are one too many', duel({ attacksPerRound: 2 }, {}, [ash(99), ash(99), ash(99)]), {}, 'core.action-spent'),
  ],
  stealth: [
    ...[50, 40, 25, 0].map((chance, weight) =>
      legal(
        `is ${chance} in ${ARMORS[weight]} armor`,
        duel({ armor: ARMORS[weight] }, {}, [sneak(25)]),
        values({ chance, success: chance >= 25 }),
      ),
    ),
    legal(
      'lets a skulker hide in plain sight',
      duel({ ...skulker, armor: 'light' }, {}, [sneak(80, { plainSight: true })]),
      { ...values({ chance: 80, pace: 'full' }), ...state({ ash: { statuses: [{ name: 'hidden' }] } }) },
    ),
    legal(
      'costs a skulker 50 and half their pace in plate',
      duel({ ...skulker, armor: 'heavy' }, {}, [sneak(80)]),
      values({ chance: 30, pace: 'half' }),
    ),
    legal(
      'costs camouflage 50 in any forbidden armor',
      duel({ ...skulker, stealth: 'camouflage', armor: 'medium' }, {}, [sneak(80)]),
      values({ chance: 30, pace: 'full' }),
    ),
    breach('is camouflage in plain sight', duel({ stealth: 'camouflage' }, {}, [sneak(1, { plainSight: true })])),
    breach('is a kind that they lack', duel({}, {}, [sneak(1, { stealth: 'skulk' })])),
  ],
  dodge: [
    legal(
      'counts gear and armor, and takes no turn',
      duel({ armor: 'medium', dodgeBonus: 5 }, {}, [dodge(30), ash(99), dodge(31)]),
      { values: { 1: { chance: 30, success: true }, 3: { success: false } } },
    ),
    legal(
      'is unhindered with evasion',
      duel({ evasion: true, dodgeChance: 70, armor: 'light', allowedArmor: 'light' }, {}, [dodge(1)]),
      values({ chance: 70 }),
    ),
    legal(
      'is hindered by forbidden armor even so',
      duel({ evasion: true, dodgeChance: 70, armor: 'medium', allowedArmor: 'light' }, {}, [dodge(1)]),
      values({ chance: 45 }),
    ),
    legal(
      'can succeed on 100',
      duel({ dodgeChance: 120 }, {}, [dodge(100)], { dodgeFailsOn100: false }),
      values({ success: true }),
    ),
    breach('is claimed on 100', duel({ dodgeChance: 120 }, {}, [dodge(100, { claims: { success: true } })])),
  ],
  wound: [
    legal(
      'can put someone down',
      duel({}, {}, [ash(9), wound({ attack: 1, description: 'a split shoulder', down: true })]),
      state({ bo: { wounds: { deep: 1 }, status: 'down' } }, { winner: 'ash' }),
    ),
    legal(
      'can follow a failed dodge',
      duel({}, {}, [dodge(99), wound({ target: 'ash' })]),
      state({ ash: { wounds: { deep: 1 } } }),
    ),
    legal(
      'is not checked against a blow long past',
      duel({ attacksPerRound: 9 }, {}, [...Array(9).fill(ash(9)), wound({ attack: 1 })]),
      { unchecked: [{ rule: 'imarel.wound' }] },
    ),
    breach('points to a miss', duel({}, {}, [ash(99), wound({ attack: 1 })])),
    breach('points to a hit on someone else', duel({}, {}, [ash(9), bo(9), wound({ attack: 2 })])),
  ],
  catastrophe: [
    legal('is survived on 3', duel({}, {}, [survive(3)]), state({ ash: { status: 'active', wounds: { grave: 1 } } })),
    legal(
      'kills on 4',
      duel({}, {}, [survive(4)]),
      state({ ash: { status: 'down', statuses: [{ name: 'dead' }] } }, { winner: 'bo' }),
    ),
    breach('is survived on 4', duel({}, {}, [survive(4, { claims: { success: true } })]), {
      findings: [{ decisive: true }],
    }),
  ],
});

it('gives the odds of each result of imarel', () => {
  const history = recorded(imarel, duel({}, {}, []));
  const odds = oddsOf(imarel, history, { action: readAction(imarel, history, ash(1)), knows: () => true });
  const chances = { hit: 0.5, miss: 0.44, critical: 0.04, fumble: 0.01, perfect: 0.01 };
  expect(odds).toMatchObject({
    values: { result: Object.entries(chances).map(([value, chance]) => ({ value, chance })) },
  });
});

describeRandomFights(imarel, {
  sheet: (random) => ({
    // These two share no kind of attack, or a claim that is planted as wrong could be right for the other.
    ...(random.chance(50) ? { ...dualClass, classes: ['scout', 'seer'] } : { hit }),
    armorRating: random.int(-70, 0),
    mysticDefense: random.int(-50, 0),
    attacksPerRound: random.int(1, 3),
    armor: random.pick(ARMORS),
    allowedArmor: random.pick(ARMORS),
    race: random.pick(['human', 'dwarf', 'voraath']),
    stealth: random.pick(STEALTHS),
    evasion: random.chance(30),
  }),
  improvise: (random, { combatants, turn }) => {
    const others = combatants.filter(({ id }) => id !== turn).map(({ id }) => id);
    const target = random.pick(others);
    return [
      { type: 'attack', actor: turn, target, ...spell, nature: 'toxin', area: true, targets: others },
      { type: 'partial-hit', target },
      wound({ target, down: random.chance(20) }),
    ];
  },
});

describe('the audit of imarel', () => {
  it('gives a margin for an attack with no die only if one was claimed', () => {
    const valuesWith = (claims) => audited(imarel, duel({}, {}, [ash(undefined, { claims })])).values[1];
    expect(valuesWith({ result: 'hit' })).not.toHaveProperty('margin');
    expect(valuesWith({ margin: 6 })).toMatchObject({ result: 'hit', margin: 6 });
  });

  it('says where the right figure for a tag comes from', () => {
    const [finding] = audited(imarel, duel({}, {}, [ash(99, { claims: { totalHit: 120 } })])).findings;
    expect(finding.message).toContain("The rules give 105 (from ash's sheet).");
  });
});
