import { needsGm, oddsOf, readAction, carryOverOf, vitalsOf } from '#engine';
import { describeRandomFights } from '../testing/random-fights';
import { audited, recorded } from '../testing/rule-cases';
import { sonder } from '.';
import { armor, ash, bo, defends, does, exchange, fight, passes, sheet } from './testing/fights';
import { WEAPON_NAMES } from './weapons';

const attack = (more = {}) => does('ash', 'attack', { target: 'bo', ...more });
const chanceOf = (spread, wanted) => spread.find(({ value }) => value === wanted)?.chance ?? 0;

function odds(terms, more = {}) {
  const history = recorded(sonder, fight([], terms));
  return oddsOf(sonder, history, { action: readAction(sonder, history, attack(more)), knows: () => true });
}

/** The chance of each count of successes and best die, built up a die at a time: not how the engine does it. */
function spreadOf(dice) {
  let spread = new Map([[0, 1]]);
  for (let die = 0; die < dice; die++) {
    const next = new Map();
    for (const [rank, chance] of spread) {
      for (let face = 1; face <= 10; face++) {
        const gained = face < 6 ? rank : rank - (rank % 100) + (face === 10 ? 200 : 100) + Math.max(rank % 100, face);
        next.set(gained, (next.get(gained) ?? 0) + chance / 10);
      }
    }
    spread = next;
  }
  return [...spread];
}

function chanceToWin(attacker, defender) {
  const pairs = attacker.flatMap(([own, chance]) =>
    defender.map(([other, also]) => (own >= other ? chance * also : 0)),
  );
  return pairs.reduce((sum, each) => sum + each);
}

describe('the odds in sonder', () => {
  const pools = (dice) => ({ stats: { body: dice }, skills: { melee: 0, dexterity: 0, athletics: 0 } });

  it('are exact for one die against one', () => {
    const { values, response } = odds({ ash: pools(1), bo: pools(1) });
    expect([0, 1, 2].map((count) => chanceOf(values.successes, count))).toEqual([0.5, 0.4, 0.1]);
    // Of 100 pairs: 25 with no success, 25 where only the attacker has one, and 15 where theirs is no lower.
    expect(chanceOf(response.values.hit, true)).toBe(0.65);
    // A 10 against no success is the only margin of 2.
    expect(chanceOf(response.values.wound, 'moderate')).toBe(0.05);
  });

  it('are exact for ten against ten', () => {
    const { response } = odds({ ash: pools(10), bo: pools(10) });
    expect(chanceOf(response.values.hit, true)).toBeCloseTo(chanceToWin(spreadOf(10), spreadOf(10)), 9);
  });

  it('are exact for the better of two rolls', () => {
    const { response } = odds(
      { ash: pools(7), bo: pools(6), options: { advantage: 'roll-twice' } },
      { advantage: true },
    );
    const better = spreadOf(7).flatMap(([one, chance]) =>
      spreadOf(7).map(([two, also]) => [Math.max(one, two), chance * also]),
    );
    expect(chanceOf(response.values.hit, true)).toBeCloseTo(chanceToWin(better, spreadOf(6)), 9);
  });

  it.each([
    ['highest', 0.028],
    ['first', 0.01],
  ])('are exact for the %s two of three dice against a DC of 20', (checkDice, chance) => {
    const { values } = odds({ kind: 'pve', options: { checkDice } }, { dc: 20 });
    expect(chanceOf(values.hit, true)).toBe(chance);
  });
});

describe('sonder', () => {
  it('lets a push go unopposed', () => {
    const report = audited(sonder, fight([ash('push', 0), ...passes('bo')], { at: [0, 1] }));
    expect(report).toMatchObject({ findings: [], byRules: { combatants: { bo: { at: [6, 0] } } } });
  });

  it('is undetermined by the rules after a defence of too many dice', () => {
    const report = audited(sonder, fight([...exchange(1, [9, 1, 1, 1]), bo('attack', 0)]));
    expect(report).toMatchObject({ findings: [{ action: 2, rule: 'sonder.pool' }], byRules: { undeterminedFrom: 1 } });
  });

  it('says when a reading decides the fight', () => {
    const report = audited(
      sonder,
      fight([...exchange(2, 0), ...passes('bo'), ...exchange(2, 0)], {
        ash: { weapon: 'longsword' },
        bo: { armor: armor(1) },
        options: { lethalMajors: 1 },
      }),
    );
    expect(report).toMatchObject({ byRules: { winner: 'ash' }, readings: [{ option: 'heavyBonus', winner: null }] });
  });

  it("ends a grapple with its victim's turn, while others join and flee", () => {
    const actions = [
      ...[ash('grapple', 1, { target: 'cy' }), defends('cy', 0), does('bo', 'flee')],
      { type: 'join', combatant: { id: 'di', sheet: sheet() } },
      ...[ash('pursuit', 0), defends('bo', 1), does('cy', 'light-torch'), ...passes('cy')],
    ];
    const statusesAfter = (count) =>
      audited(sonder, fight(actions.slice(0, count), { cy: {} })).asPlayed.combatants.cy.statuses;
    expect(audited(sonder, fight(actions, { cy: {} })).findings).toEqual([]);
    expect(statusesAfter(7)).toMatchObject([{ name: 'grappled' }, { name: 'torchlit' }]);
    expect(statusesAfter(8)).toMatchObject([{ name: 'torchlit' }]);
  });

  it('gives stripped armor back on time, even when the shooter has left', () => {
    const winds = [does('ash', 'wind'), ...passes('bo', 'cy')];
    const actions = [
      { type: 'join', combatant: { id: 'di', side: 'ash', sheet: sheet() } },
      ...[...winds, ...passes('di'), ...winds, ...passes('di'), ash('siege-shot', 1), defends('bo', 0)],
      ...[does('ash', 'yield'), ...passes('bo', 'cy', 'di')],
    ];
    const terms = { ash: { weapon: 'heavy-crossbow', skills: { athletics: 3 } }, cy: {} };
    const statusesAfter = (count) =>
      audited(sonder, fight(actions.slice(0, count), terms)).asPlayed.combatants.bo.statuses;
    expect(statusesAfter(-1)).toMatchObject([{ name: 'armor-stripped' }]);
    expect(statusesAfter(actions.length)).toEqual([]);
  });

  it('carries wounds and ammunition into the next fight', () => {
    const terms = { ash: { weapon: 'longbow', ammunition: 3 } };
    const { combatants, options } = recorded(
      sonder,
      fight([...exchange(0, 1), bo('attack', 2), defends('ash', 0)], terms),
    ).fight;
    expect(vitalsOf(sonder, combatants[0].sheet, options, carryOverOf(sonder, combatants[0]))).toMatchObject({
      hp: 20,
      wounds: { minor: 0, moderate: 1, major: 0 },
      resources: { ammunition: 2 },
    });
  });

  it('refuses custom armor of more than 5 points', () => {
    expect(() => recorded(sonder, fight([], { ash: { customArmor: true, armor: armor(2) } }))).toThrow(/5 points/);
  });

  it.each([
    [attack(), false],
    [attack({ disadvantage: true }), false],
    [attack({ advantage: true }), true],
    [attack({ dc: 2 }), true],
    [attack({ slot: 'free' }), true],
    [does('ash', 'spell', { target: 'bo', skill: 'melee' }), true],
    [does('ash', 'dash'), false],
    [does('ash', 'dash', { distance: 1 }), true],
    [does('bo', 'opportunity', { target: 'ash' }), true],
  ])('keeps players from helping themselves: %j', (action, isGms) => {
    const history = recorded(sonder, fight([], { at: [0, 1] }));
    expect(needsGm(sonder, history, readAction(sonder, history, action)) !== undefined).toBe(isGms);
  });
});

const spells = [
  { name: 'spark', skill: 'fire', range: 12 },
  {
    name: 'inferno',
    skill: 'fire',
    kind: 'save',
    area: true,
    save: { skill: 'dexterity' },
    status: 'scorched',
    duration: 1,
  },
  { name: 'familiar', skill: 'fire', kind: 'summons' },
];

function randomSheet(random) {
  const skill = () => random.pick([0, 3, 4]);
  return sheet({
    skills: { melee: skill(), ranged: skill(), athletics: skill(), dexterity: skill() },
    weapon: random.pick([
      random.pick(WEAPON_NAMES),
      'claws',
      'axe',
      'maul',
      'shortbow',
      'greatbow',
      'javelin',
      'crossbow',
    ]),
    spareWeapons: [random.pick(WEAPON_NAMES)],
    armor: armor(random.int(0, 2)),
    potions: [{ name: 'tonic', heals: 'moderate' }],
    ...random.pick([
      {},
      {},
      { offhand: 'dagger' },
      { shield: armor(1) },
      { spells },
      { ammunition: 3, enchanted: true },
      { dc: 12 },
    ]),
  });
}

describeRandomFights(sonder, {
  sheet: randomSheet,
  combatant: (random) => (random.chance(50) ? { at: [random.int(0, 3), random.int(0, 1)] } : {}),
  file: (random) => ({
    kind: random.pick(['pvp', 'pve']),
    options: {
      lethalMajors: 1,
      advantage: random.pick(['success-number', 'roll-twice']),
      checkDice: random.pick(['highest', 'first']),
      order: random.pick(['listed', 'dexterity']),
    },
  }),
  // Left to choose among all that is legal, random fighters would seldom get round to fighting.
  improvise(random, { turn, combatants, awaiting }) {
    const actor = combatants.find(({ id }) => id === turn);
    if (!actor || awaiting.length > 0) return [];
    const { id: target } = random.pick(combatants.filter((one) => one !== actor));
    if (actor.notes.landed) return [does(turn, 'dual-wield', { target })];
    const imp = { id: `imp-${combatants.length}`, side: actor.side, sheet: sheet() };
    return [
      does(turn, 'attack', { target }),
      does(turn, 'attack', { target, advantage: true }),
      does(turn, 'attack', { target, prepared: true }),
      does(target, 'save', { skill: 'athletics', dc: 12 }),
      does(turn, 'spell', { spell: 'familiar', combatant: imp }),
    ];
  },
});

describe('a record of sonder that lacks a pool', () => {
  it('counts no successes that nobody rolled or claimed', () => {
    const defence = does('bo', 'defend', { claims: { hit: true, wound: 'minor' } });
    const { values, asPlayed } = audited(sonder, fight([ash('attack', 2), defence]));
    expect(values[2]).not.toHaveProperty('successes');
    expect(asPlayed.combatants.bo.hp).toBe(22);
  });
});
