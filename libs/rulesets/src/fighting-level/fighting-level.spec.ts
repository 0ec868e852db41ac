import { dueAmong, movesOf, needsGm, oddsOf, readAction } from '#engine';
import { describeRandomFights } from '../testing/random-fights';
import { audited, breach, describeRules, legal, recorded } from '../testing/rule-cases';
import { fightingLevel } from '.';

const sheet = (more = {}) => ({
  fightingLevel: 50_000,
  actions: 3,
  hp: 100,
  chions: 1_000,
  movementRate: 40,
  attacks: [
    { name: 'kick', form: 'physical', toHit: 110, damage: 15 },
    { name: 'flare', form: 'emission', toHit: 70, damage: 25, range: 30, cost: 100 },
    { name: 'hex', form: 'special', status: 'hexed', duration: 1 },
    { name: 'gaze', form: 'special', toHit: 50, damage: 8, status: 'dazzled' },
  ],
  powers: [{ name: 'stoneskin', kind: 'innate', cost: 50 }],
  defenses: { dodge: 95, block: 50, reversal: 40, save: 30 },
  ...more,
});
const rolls = (actor, initiative, more = {}) => ({ type: 'initiative', actor, rolls: { initiative }, ...more });
const opening = [rolls('ash', 90), rolls('bo', 10)];
const fight = (actions, { ash = {}, bo = {}, options = {}, others = [] } = {}) => ({
  options,
  combatants: [{ id: 'ash', sheet: sheet(ash) }, { id: 'bo', sheet: sheet(bo) }, ...others],
  actions,
});
/** Ash goes first, and the first of `actions` is number 3. */
const duel = (actions, terms = {}) => fight([...opening, ...actions], terms);
const attackBy =
  (actor, target) =>
  (attack, hit, more = {}) => ({ type: 'attack', actor, target, attack, ...(hit && { rolls: { hit } }), ...more });
const [ash, bo] = [attackBy('ash', 'bo'), attackBy('bo', 'ash')];
const defend = (actor, maneuver, check, more = {}) => ({ type: 'defend', actor, maneuver, rolls: { check }, ...more });
const does = (actor, type, more = {}) => ({ type, actor, ...more });
const fumble = (attack, backfire, more = {}) => ash(attack, 0, { rolls: { hit: 100, backfire }, ...more });
const state = (ashState, boState = {}, more = {}) => ({
  asPlayed: { combatants: { ash: ashState, bo: boState }, ...more },
});
const oneSlot = { bo: { actions: 1 } };
const boSpent = [ash('kick', 99), bo('kick', 99)];

describeRules(fightingLevel, {
  initiative: [
    legal('rounds the level down', fight(opening, { ash: { fightingLevel: 50_499 } }), {
      values: { 1: { total: 190 }, 2: { total: 110 } },
      asPlayed: { order: ['ash', 'bo'] },
    }),
    legal(
      'or to the nearest',
      fight(opening, { ash: { fightingLevel: 50_250 }, options: { initiativeRounding: 'nearest' } }),
      { values: { 1: { total: 191 } } },
    ),
    legal(
      'is rolled again on a tie',
      fight([rolls('ash', 20), rolls('bo', 40), rolls('ash', 1), rolls('bo', 50)], { ash: { fightingLevel: 60_000 } }),
      { asPlayed: { order: ['bo', 'ash'], turn: 'bo' } },
    ),
    legal(
      'works the die out from a total',
      fight([does('ash', 'initiative', { claims: { total: 101 } }), opening[1]]),
      {
        byRules: { order: ['bo', 'ash'] },
      },
    ),
    breach('is added up wrongly', fight([rolls('ash', 5, { claims: { total: 150 } }), opening[1]]), {
      asPlayed: { order: ['ash', 'bo'] },
      byRules: { order: ['bo', 'ash'] },
    }),
    breach(
      'is below any die',
      fight([does('ash', 'initiative', { claims: { total: 100 } })]),
      {},
      'core.impossible-roll',
    ),
    breach('is above any die', fight([rolls('ash', 5, { claims: { total: 201 } })]), {}, 'core.impossible-roll'),
    breach(
      'is skipped in a new period',
      duel([does('ash', 'end-turn'), does('bo', 'end-turn'), ash('kick', 99)]),
      {},
      'core.initiative',
    ),
  ],
  slots: [
    legal(
      'go to whoever has some left, and then refill',
      duel([...boSpent, ash('kick', 99), ash('kick', 99)], oneSlot),
      state({ slots: 3 }, { slots: 1 }, { round: 2, order: [] }),
    ),
    legal(
      'let the turn that ended a period be ended, at no cost to the next',
      duel([...boSpent, does('bo', 'end-turn'), rolls('ash', 1), rolls('bo', 2), bo('kick', 99)], {
        ash: { actions: 1 },
        bo: { actions: 1 },
      }),
      { asPlayed: { round: 2, order: ['bo', 'ash'] } },
    ),
    legal('end a period when all pass in a row', duel([does('ash', 'end-turn'), does('bo', 'end-turn')]), {
      asPlayed: { round: 2 },
    }),
    legal(
      'even after a long move',
      duel([does('ash', 'move', { distance: 40 }), does('ash', 'end-turn'), does('bo', 'end-turn')]),
      { asPlayed: { round: 2 } },
    ),
    legal(
      'but not when an attack comes between',
      duel([does('ash', 'end-turn'), bo('kick', 99), does('bo', 'end-turn'), does('ash', 'end-turn')]),
      { asPlayed: { round: 1, turn: 'bo' } },
    ),
    legal(
      'are not spent on reflexes',
      duel([
        does('ash', 'move', { distance: 20 }),
        does('ash', 'activate', { power: 'flare' }),
        ash('flare', 30),
        defend('bo', 'dodge', 30),
        does('bo', 'move', { distance: 20 }),
      ]),
      state({ slots: 2 }, { slots: 2 }, { turn: 'ash' }),
    ),
    legal(
      'allow a move after the defence that ends a period',
      duel([ash('kick', 30), defend('bo', 'dodge', 30), does('bo', 'move', { distance: 5 })], {
        ash: { actions: 1 },
        ...oneSlot,
      }),
      { asPlayed: { round: 2 } },
    ),
    legal(
      'are spent on a long move, even in short steps',
      duel([does('ash', 'move', { distance: 15 }), does('ash', 'move', { distance: 15 }), ash('kick', 99)]),
      state({ slots: 1 }),
    ),
    legal(
      'unless that is free',
      duel([does('ash', 'move', { distance: 40 })], { options: { longMove: 'free' } }),
      state({ slots: 3 }),
    ),
    legal(
      'pay once for an innate ability and its use, even the last',
      duel([does('ash', 'activate', { power: 'hex' }), ash('hex'), defend('bo', 'save', 30)], { ash: { actions: 1 } }),
      state({ slots: 0 }, { slots: 3 }, { round: 1 }),
    ),
    legal(
      'end the period when a readied ability goes unused',
      duel([...boSpent, does('ash', 'activate', { power: 'hex' }), does('ash', 'end-turn')], {
        ash: { actions: 2 },
        ...oneSlot,
      }),
      { asPlayed: { round: 2 } },
    ),
    legal(
      'pay for a power',
      duel([does('ash', 'activate', { power: 'Stoneskin' }), bo('kick', 99)]),
      state({ slots: 2, chions: 950 }),
    ),
    legal(
      'pay for a save, by the other reading',
      duel([ash('hex'), defend('bo', 'save', 30)], { options: { saveIsFree: false } }),
      state({}, { slots: 2 }),
    ),
    breach('do not stretch past the movement rate', duel([does('ash', 'move', { distance: 41 })])),
    breach('do not buy an unknown power', duel([does('ash', 'activate', { power: 'flight' })])),
    breach('give one attack a turn', duel([ash('kick', 99), ash('kick', 99)]), {}, 'core.action-spent'),
    breach(
      'are needed to attack',
      duel([...boSpent, ash('kick', 99), bo('kick', 99)], oneSlot),
      {},
      'core.action-spent',
    ),
    breach('give no move out of turn', duel([does('bo', 'move', { distance: 1 })]), {}, 'core.turn'),
  ],
  hit: [
    legal('is the number or less', duel([ash('flare', 71), bo('flare', 70)]), {
      values: { 3: { hit: false, multiplier: 1, damage: 0, backfire: false }, 4: { hit: true, damage: 25 } },
      unchecked: [{ action: 3 }, { action: 4 }],
      warnings: [],
    }),
    legal('is never above 90', duel([ash('kick', 91), bo('kick', 90)]), {
      values: { 3: { hit: false }, 4: { hit: true } },
    }),
    legal('takes modifiers', duel([ash('flare', 75, { modifiers: { 'high ground': 5 }, distance: 30 })]), {
      values: { 3: { hit: true } },
    }),
    legal(
      'needs no roll without a toHit',
      duel([ash('hex'), does('bo', 'take')]),
      state({}, { statuses: [{ name: 'hexed' }] }),
    ),
    breach('is claimed on a 91', duel([ash('kick', 91, { claims: { hit: true, damage: 15 } }), does('bo', 'take')]), {
      ...state({}, { hp: 85 }),
      byRules: { combatants: { bo: { hp: 100 } } },
    }),
    breach(
      'is implied by damage on a miss',
      duel([ash('kick', 91, { claims: { damage: 15 } }), does('bo', 'take')]),
      state({}, { hp: 85 }),
    ),
    breach('is out of range', duel([ash('flare', 5, { distance: 31 }), defend('bo', 'block', 99)]), {
      byRules: { combatants: { ash: { slots: 2, chions: 1_000 }, bo: { hp: 100 } } },
    }),
    breach(
      'is not on the sheet',
      duel([ash('meteor', 5, { claims: { damage: 60 } }), does('bo', 'take')]),
      state({}, { hp: 40 }),
    ),
    breach(
      'has no die, but is answered',
      duel([ash('kick'), does('bo', 'take')]),
      state({}, { hp: 85 }),
      'core.missing-roll',
    ),
    breach(
      'has no die and no answer',
      duel([ash('kick'), bo('kick', 99)]),
      state({}, { hp: 100 }),
      'core.missing-roll',
    ),
  ],
  critical: [
    legal('triples and doubles', duel([ash('kick', 1), does('bo', 'take'), bo('kick', 2)]), {
      values: { 3: { multiplier: 3, damage: 45 }, 5: { multiplier: 2, damage: 30 } },
    }),
    legal('is physical only', duel([ash('flare', 1)]), { values: { 3: { multiplier: 1, damage: 25 } } }),
    legal('or for all', duel([ash('flare', 1)], { options: { criticals: 'all' } }), { values: { 3: { damage: 75 } } }),
    legal('decides a fight by its reading', duel([ash('flare', 1), does('bo', 'take')], { bo: { hp: 50 } }), {
      readings: [{ option: 'criticals', winner: 'ash' }],
    }),
    breach('is claimed on an 03', duel([ash('kick', 3, { claims: { multiplier: 2, damage: 30 } })])),
  ],
  backfire: [
    legal('deals half, rounded down', duel([fumble('kick', 2)]), state({ hp: 93 }, { hp: 100 })),
    legal('or up', duel([fumble('kick', 1)], { options: { backfireRounding: 'up' } }), state({ hp: 92 })),
    legal(
      'turns an effect on its maker',
      duel([fumble('gaze', 1)]),
      state({ hp: 96, statuses: [{ name: 'dazzled' }] }),
    ),
    legal('can lose the fight', duel([fumble('kick', 1)], { ash: { hp: 7 } }), { asPlayed: { winner: 'bo' } }),
    legal('does nothing from 03', duel([fumble('kick', 3)]), state({ hp: 100 })),
    breach('is denied', duel([fumble('kick', 2, { claims: { backfire: false } })]), state({ hp: 100 })),
    breach('is never rolled', duel([ash('kick', 100)]), {}, 'core.missing-roll'),
  ],
  defense: [
    legal(
      'holds on its percentage or less',
      duel([ash('kick', 9), defend('bo', 'block', 50), bo('kick', 9), defend('ash', 'block', 51)]),
      state({ hp: 85, slots: 1 }, { hp: 100, slots: 1 }),
    ),
    legal('fails from 91', duel([ash('kick', 9), defend('bo', 'dodge', 91)]), state({}, { hp: 85 })),
    legal(
      'or not',
      duel([ash('kick', 9), defend('bo', 'dodge', 91)], { options: { defensesFailHigh: false } }),
      state({}, { hp: 100 }),
    ),
    legal(
      'may block only half',
      duel([ash('kick', 9), defend('bo', 'block', 9)], { options: { blockStops: 'half' } }),
      state({}, { hp: 93 }),
    ),
    legal(
      'can be waived, to keep the slot',
      duel([ash('kick', 9), does('bo', 'take')]),
      state({}, { hp: 85, slots: 3 }),
    ),
    legal(
      'is not awaited without a slot',
      duel([...boSpent, ash('kick', 9)], oneSlot),
      state({}, { hp: 85 }, { awaiting: [] }),
    ),
    legal(
      'and taking that hit changes nothing',
      duel([...boSpent, ash('kick', 9), does('bo', 'take')], oneSlot),
      state({}, { hp: 85 }),
    ),
    legal(
      'but a save is',
      duel([...boSpent, ash('gaze', 9), defend('bo', 'save', 30)], oneSlot),
      state({}, { hp: 100, statuses: [] }),
    ),
    breach('does not fit the attack', duel([ash('kick', 9), defend('bo', 'save', 9)], { bo: { hp: 15 } }), {
      findings: [{ decisive: true }],
      asPlayed: { winner: null },
      byRules: { winner: 'ash' },
    }),
    breach('dodges a special attack', duel([ash('hex'), defend('bo', 'dodge', 9)]), {
      byRules: { combatants: { bo: { slots: 2, statuses: [{ name: 'hexed' }] } } },
    }),
    breach(
      'is not on the sheet',
      duel([ash('kick', 9), defend('bo', 'transevasion', 9, { claims: { defended: true } })]),
      state({}, { hp: 100 }),
    ),
    breach('is claimed', duel([ash('kick', 9), defend('bo', 'block', 51, { claims: { defended: true } })])),
    breach(
      'comes without a slot',
      duel([...boSpent, ash('kick', 9), defend('bo', 'block', 9)], oneSlot),
      { ...state({}, { hp: 100 }), byRules: { combatants: { bo: { hp: 85 } } } },
      'core.action-spent',
    ),
    breach(
      'comes without a slot, after the last attack of a period',
      duel([...boSpent, ash('kick', 9), defend('bo', 'block', 99)], { ash: { actions: 2 }, ...oneSlot }),
      state({}, { hp: 85, slots: 1 }, { round: 2 }),
      'core.action-spent',
    ),
  ],
  reversal: [
    legal(
      'sends half back, to be answered',
      duel([
        ash('flare', 9),
        defend('bo', 'reversal', 40),
        does('bo', 'move', { distance: 3 }),
        defend('ash', 'block', 99),
      ]),
      state({ hp: 88, slots: 1 }, { hp: 100, slots: 2 }),
    ),
    legal(
      'lands at once on an attacker with no slot',
      duel([ash('flare', 9), defend('bo', 'reversal', 40)], { ash: { actions: 1 } }),
      state({ hp: 88 }),
    ),
    legal(
      'goes back and forth, by the other reading',
      duel([ash('flare', 9), defend('bo', 'reversal', 9), defend('ash', 'reversal', 9), does('bo', 'take')], {
        options: { reverseAgain: true },
      }),
      state({ hp: 100 }, { hp: 94 }),
    ),
    breach(
      'is reversed again',
      duel([ash('flare', 9), defend('bo', 'reversal', 9), defend('ash', 'reversal', 9), does('bo', 'take')]),
      {
        byRules: { combatants: { ash: { hp: 88 }, bo: { hp: 100 } } },
      },
    ),
  ],
  chions: [
    legal(
      'are spent on a miss too',
      duel([ash('flare', 99, { chions: 1_000 }), bo('flare', 99)]),
      state({ chions: 0 }, { chions: 900 }),
    ),
    legal('are not counted without a pool', duel([ash('kick', 99, { chions: 5 })], { ash: { chions: undefined } }), {
      unchecked: [{ rule: 'fighting-level.chions' }],
    }),
    breach('run out', duel([ash('flare', 99, { chions: 1_001 })]), state({ chions: 0 })),
    breach('fall short of the cost', duel([ash('flare', 99, { chions: 99 })])),
  ],
});

describe('fighting-level', () => {
  it('lands a hit that a record leaves unanswered, with no finding', () => {
    expect(audited(fightingLevel, duel([ash('kick', 9), bo('kick', 99)]))).toMatchObject({
      findings: [],
      ...state({}, { hp: 85, slots: 2 }),
    });
  });

  it("ends a status with its bearer's turn, while others join and leave", () => {
    const others = [{ id: 'cy', sheet: sheet() }];
    const actions = [
      ...[rolls('ash', 90), rolls('cy', 50), rolls('bo', 10), ash('hex'), does('bo', 'take')],
      { type: 'join', combatant: { id: 'di', sheet: sheet() } },
      ...[does('cy', 'yield'), bo('kick', 99), does('di', 'end-turn')],
    ];
    const statusesAfter = (count) =>
      recorded(fightingLevel, fight(actions.slice(0, count), { others })).fight.combatants[1].statuses;
    expect(audited(fightingLevel, fight(actions, { others })).findings).toEqual([]);
    expect(statusesAfter(8)).toMatchObject([{ name: 'hexed' }]);
    expect(statusesAfter(9)).toEqual([]);
  });

  it('does not wait for someone who has no slot left to end their turn', () => {
    const history = recorded(fightingLevel, duel([ash('kick', 50), defend('bo', 'block', 10)], oneSlot));
    const moves = movesOf(fightingLevel, history, () => true);
    expect(moves).toContainEqual(expect.objectContaining({ actor: 'bo', type: 'end-turn' }));
    const due = dueAmong(moves, fightingLevel, history.fight);
    expect(new Set(due.map(({ actor }) => actor))).toEqual(new Set(['ash']));
  });

  it('gives the odds of an attack and the best defence', () => {
    const history = recorded(fightingLevel, duel([], { ash: { hp: 7 }, bo: { hp: 30 } }));
    const action = readAction(fightingLevel, history, ash('kick'));
    const odds = oddsOf(fightingLevel, history, { action, knows: () => true });
    // 90 faces hit, 2 of them for 30 or more. A dodge of 95 still fails on 10. A backfire is a 100, then 2 faces.
    expect(odds).toMatchObject({
      values: { hit: [{ value: true, chance: 0.9 }, { chance: 0.1 }] },
      response: {
        action: { maneuver: 'dodge' },
        values: { defended: [{ value: true, chance: 0.81 }, { chance: 0.09 }] },
      },
      down: { bo: 0.002, ash: 0.0002 },
    });
  });

  it('lets only a GM lose a position', () => {
    const placed = { combatants: ['ash', 'bo'].map((id, x) => ({ id, sheet: sheet(), at: [x, 0] })), actions: opening };
    const history = recorded(fightingLevel, placed);
    const asks = (more) =>
      needsGm(fightingLevel, history, readAction(fightingLevel, history, does('ash', 'move', more)));
    expect(asks({ to: [5, 5] })).toBeUndefined();
    expect(asks({ distance: 5 })).toMatch(/where to/);
  });

  it('wants a toHit for anything but a special attack', () => {
    const attacks = [{ name: 'kick', form: 'physical', damage: 1 }];
    expect(() => recorded(fightingLevel, fight([], { ash: { attacks } }))).toThrow(/toHit/);
  });
});

describe('in a record, a period that ends with nobody saying so', () => {
  const step = (actor) => does(actor, 'move', { distance: 5 });
  const uses = (actor, power) => does(actor, 'activate', { power });
  const arrival = { type: 'join', combatant: { id: 'cy', sheet: sheet() } };
  const thenInitiative = (actions, terms = {}) => audited(fightingLevel, duel([...actions, ...opening], terms));

  it.each([
    ['a move and a spoken pass', [step('ash'), does('bo', 'end-turn')]],
    ['a post and a spoken pass', [does('ash', 'post', { text: 'waits' }), does('bo', 'end-turn')]],
    ['a move, a pass and an arrival', [step('ash'), does('bo', 'end-turn'), arrival, rolls('cy', 5)]],
    ['a power and a move', [uses('ash', 'stoneskin'), step('bo')]],
  ])('is over after %s', (_, actions) => {
    expect(thenInitiative(actions)).toMatchObject({ findings: [], asPlayed: { round: 2, turn: 'ash' } });
  });

  it('is over when the last slot went on a power, or on an ability that is never used', () => {
    const terms = { ash: { actions: 2 }, ...oneSlot };
    expect(thenInitiative([...boSpent, uses('ash', 'hex')], terms).findings).toEqual([]);
    expect(thenInitiative([...boSpent, uses('ash', 'stoneskin')], oneSlot).findings).toEqual([]);
  });

  it('is not ended by the roll of a latecomer, which counts for the next if the others then roll', () => {
    const joins = [arrival, step('ash'), step('bo'), step('cy')];
    const goingOn = audited(fightingLevel, duel([...joins, rolls('cy', 99), ash('kick', 99)]));
    expect(goingOn).toMatchObject({ findings: [], asPlayed: { round: 1 } });
    expect(thenInitiative([...joins, rolls('cy', 99)])).toMatchObject({
      findings: [],
      asPlayed: { round: 2, order: ['cy', 'ash', 'bo'] },
    });
  });

  it('is not over for someone with a slot who has had no turn since the last attack', () => {
    const { findings } = thenInitiative([step('ash'), does('bo', 'end-turn'), ash('kick', 99), bo('kick', 99)]);
    expect(findings).toMatchObject([{ action: 7, rule: 'core.initiative' }]);
  });
});

describe('in a record, a lethal hit on someone with no slot', () => {
  const frail = { bo: { actions: 1, hp: 15 }, ash: { actions: 2 } };
  const felling = [...boSpent, ash('kick', 50)];
  const ally = { id: 'cy', side: 'bo', sheet: sheet({ actions: 1 }) };
  const withAlly = (actions) =>
    fight([...opening, rolls('cy', 1), ...boSpent, attackBy('cy', 'ash')('kick', 99), ash('kick', 50), ...actions], {
      ...frail,
      others: [ally],
    });
  const standing = { bo: { status: 'active', hp: 15, resources: { slots: 1 } } };

  it('is turned aside as played by a defence that holds, which is the one finding', () => {
    expect(audited(fightingLevel, duel([...felling, defend('bo', 'dodge', 5), ...opening], frail))).toMatchObject({
      findings: [{ action: 6, rule: 'core.action-spent', decisive: true }],
      asPlayed: { winner: null, round: 2, combatants: standing },
      byRules: { winner: 'ash' },
    });
  });

  it('still ends the fight after a defence that fails', () => {
    expect(audited(fightingLevel, duel([...felling, defend('bo', 'dodge', 99)], frail))).toMatchObject({
      findings: [{ action: 6, rule: 'core.action-spent', decisive: false }],
      asPlayed: { winner: 'ash', combatants: { bo: { status: 'down', hp: 0 } } },
    });
  });

  it('is turned aside, or taken, where allies fight on', () => {
    expect(audited(fightingLevel, withAlly([defend('bo', 'dodge', 5)]))).toMatchObject({
      findings: [{ action: 8, rule: 'core.action-spent' }],
      asPlayed: { combatants: standing },
    });
    expect(audited(fightingLevel, withAlly([does('bo', 'take')])).findings).toEqual([]);
  });
});

describeRandomFights(fightingLevel, {
  sheet: (random) =>
    sheet({ actions: random.int(1, 4), hp: random.int(10, 50), fightingLevel: random.pick([50_000, 50_300]) }),
  combatant: (random) => (random.chance(60) ? { at: [random.int(0, 20), random.int(0, 20)] } : {}),
  file: (random) => ({
    options: {
      saveIsFree: random.chance(70),
      reverseAgain: random.chance(30),
      blockStops: random.pick(['all', 'half']),
    },
  }),
  improvise(random, { turn, combatants }) {
    const { id } = random.pick(combatants);
    if (random.chance(10)) return [{ type: 'adjust', target: id, status: 'fled', reason: 'runs for it' }];
    if (random.chance(10))
      return [{ type: 'adjust', target: id, resource: 'slots', by: random.int(-2, 1), reason: 'winded' }];
    return turn && turn !== id
      ? [{ type: 'attack', actor: turn, target: id, attack: 'flare', chions: random.int(50, 400) }]
      : [];
  },
});
