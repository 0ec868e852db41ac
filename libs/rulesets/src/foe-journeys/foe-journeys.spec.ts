import { chatLine, NO_CARRY_OVER, parseHouseRules, parseSheet, carryOverOf, vitalsOf } from '#engine';
import { describeRandomFights } from '../testing/random-fights';
import { audited, describeRules, recorded } from '../testing/rule-cases';
import { foeJourneys } from '.';
import { AFFLICTIONS, EXTRA_ACTIONS } from './sheet';
import { attackCases } from './testing/attack-cases';
import {
  ash,
  beforeInitiative,
  does,
  duel,
  fight,
  joins,
  oddsAfter,
  sheet,
  skilled,
  stepAfter,
  trick,
} from './testing/fights';
import { sceneCases } from './testing/scene-cases';
import { turnCases } from './testing/turn-cases';

describeRules(foeJourneys, { ...attackCases, ...turnCases, ...sceneCases });

const chanceOf = (odds, name, wanted) => odds.values[name].find(({ value }) => value === wanted)?.chance;

describe('the odds of foe-journeys', () => {
  it('are 61% to hit an equal, of which 1% is critical', () => {
    const odds = oddsAfter(duel({}, { startHp: 2 }, []), does('ash', 'attack', { target: 'bo' }));
    expect([0, 1, 2].map((damage) => chanceOf(odds, 'damage', damage))).toEqual([0.39, 0.6, 0.01]);
    expect(odds.down).toEqual({ bo: 0.01 });
  });

  it("multiply a skill's chance by the hit's", () => {
    const odds = oddsAfter(duel(skilled({ hitBonus: 10 }), {}, []), trick(1));
    expect(chanceOf(odds, 'hit', true)).toBeCloseTo(0.51 * 0.71, 10);
  });

  it('follow one roll to each target of an explosive', () => {
    const cast = { ash: { items: [{ name: 'Bomb', kind: 'explosive', amount: 3 }] }, bo: {}, cy: { level: 50 } };
    const odds = oddsAfter(fight(cast, []), does('ash', 'throw', { item: 'Bomb', targets: ['bo', 'cy'] }));
    expect([chanceOf(odds, 'hit:bo', true), chanceOf(odds, 'hit:cy', true)]).toEqual([0.61, 0.31]);
  });

  it('have a thief in the open noticed 49.5% of the time', () => {
    const odds = oddsAfter(
      beforeInitiative({ ash: {}, bo: { level: 90 } }, []),
      does('ash', 'pickpocket', { target: 'bo' }),
    );
    expect(chanceOf(odds, 'noticed', true)).toBeCloseTo(0.495, 10);
    expect(chanceOf(odds, 'caps', 100)).toBeCloseTo(0.11 / 100, 10);
  });
});

describe('the explanations of foe-journeys', () => {
  const told = (file, face) => {
    const judged = stepAfter(file, does('ash', 'attack', { target: 'bo' }), face);
    return chatLine(judged.step, judged.fight);
  };

  it('show the sum', () => {
    expect(told(duel({ level: 5 }, { level: 10 }, []), 44)).toBe(
      '#3 ash attacks bo. Needs 45: 40 + level 10 − level 5; rolled 44: a miss.',
    );
  });

  it('name a reading only where it matters', () => {
    expect(told(duel({ level: 5, hitBonus: 5 }, { level: 70 }, []), 1)).toContain(
      '[house rule capApplies: after-modifiers]',
    );
    expect(told(duel({ level: 5 }, { level: 70 }, []), 1)).not.toContain('house rule');
  });

  it('say when another reading would change the winner', () => {
    const report = audited(foeJourneys, duel({ level: 10, hitBonus: 5 }, { level: 70, startHp: 1 }, [ash(87)]));
    expect(report.readings).toMatchObject([{ option: 'capApplies', winner: 'ash' }]);
  });
});

describe('a career in foe-journeys', () => {
  const options = parseHouseRules(foeJourneys, {});
  const items = [
    { name: 'Potion', kind: 'healing', amount: 4 },
    { name: 'Stew', kind: 'food', amount: 3 },
    { name: 'Bomb', kind: 'explosive', amount: 5 },
  ];
  const parsed = parseSheet(foeJourneys, sheet({ level: 12, ap: 10, items }));
  const career = foeJourneys.career!;

  it('gives back a fifth a day, but no items and no good name', () => {
    const toll = { ...NO_CARRY_OVER, damage: 6, used: { ap: 5, 'item:Bomb': 1 }, statuses: ['bounty'] };
    const after = (days, rules = options) => career.recover!(toll, days, vitalsOf(foeJourneys, parsed, rules), rules);
    expect([0, 1, 2, 3, 4, 5].map((days) => after(days).damage)).toEqual([6, 4, 3, 2, 1, 0]);
    expect(after(1, { ...options, recoveryRounding: 'down' }).damage).toBe(5);
    expect(after(2).used).toEqual({ ap: 1, 'item:Bomb': 1 });
    expect(after(9)).toEqual({ ...toll, damage: 0, used: { 'item:Bomb': 1 } });
  });

  it('has remedies in healing items and food', () => {
    expect(['potion', 'Stew', 'Bomb'].map((name) => career.remedy!(parsed, name))).toEqual([
      { uses: 'item:Potion', hp: 4 },
      { uses: 'item:Stew', resources: { ap: 3 } },
      undefined,
    ]);
  });

  it('carries AP spent and a bounty out of a fight', () => {
    const [attacker] = recorded(foeJourneys, duel(skilled({}), { level: 9 }, [trick(1)])).fight.combatants;
    expect(carryOverOf(foeJourneys, attacker!)).toEqual({ ...NO_CARRY_OVER, used: { ap: 2 }, statuses: ['bounty'] });
  });
});

const anyEffects = (random) =>
  random.pick([
    { hitBonus: random.int(-5, 15), damageBonus: random.int(0, 2), turns: random.int(1, 3) },
    { inflicts: [random.pick(AFFLICTIONS), 'knocked-down'], critBonus: 5 },
    { inflicts: [random.pick(AFFLICTIONS)], ignoresCover: true },
    { extraAction: random.pick(EXTRA_ACTIONS), leaps: true },
    { heals: 2, restoresAp: 1 },
    { stealth: true },
    { topOfOrder: true },
  ]);

describeRandomFights(foeJourneys, {
  sheet: (random) => ({
    level: random.int(4, 30),
    weaponTier: random.int(1, 7),
    armorTier: random.int(0, 4),
    ap: random.int(0, 8),
    radio: random.chance(30),
    startHidden: random.chance(10),
    skills: [
      { name: 'Trick', ap: 2, needed: 30, action: random.pick(['minor', 'major']), effects: anyEffects(random) },
    ],
    perks: [
      {
        name: 'Knack',
        oncePerScene: random.chance(50),
        effects: random.chance(30) ? { topOfOrder: true } : anyEffects(random),
      },
    ],
    items: [
      { name: 'Bomb', kind: 'explosive', tier: random.int(1, 5), amount: 3, effects: anyEffects(random) },
      { name: 'Dose', kind: random.pick(['healing', 'chem', 'food']), amount: 2, effects: anyEffects(random) },
    ],
  }),
  file: (random) => ({
    kind: random.pick(['pvp', 'pvp', 'pve', 'sparring']),
    options: { statusDamageAt: random.pick(['turn-start', 'turn-end']), attackEndsStealth: random.chance(50) },
  }),
  combatant: (random) => ({ npc: random.chance(15), ...(random.chance(50) && { at: [random.int(0, 45), 0] }) }),
  improvise: (random, { combatants, turn, kind }) => {
    const actor = turn ?? combatants[0]!.id;
    const target = random.pick(combatants.filter(({ id }) => id !== actor)).id;
    return [
      does(actor, 'attack', { target, skill: 'Trick', with: random.pick(['melee', 'ranged', 'spell']), inFront: true }),
      does(actor, 'attack', { target, skill: 'Trick' }),
      { type: 'adjust', target: actor, startStatus: random.pick(['knocked-down', ...AFFLICTIONS]), reason: 'a trap' },
      does(actor, 'get-up'),
      does(actor, 'move', { to: [random.int(0, 45), 0], flanks: target }),
      ...(kind === 'sparring' ? [{ type: 'escalate' }] : []),
    ];
  },
});

describe('a theft with no roll for its caps', () => {
  it('takes none that nobody claimed', () => {
    const theft = does('ash', 'pickpocket', { target: 'bo', rolls: { hit: 60 }, claims: { noticed: false } });
    const { steps, fight: after } = recorded(foeJourneys, beforeInitiative({ ash: {}, bo: {} }, [theft]));
    expect(steps[0].workings.map(({ name }) => name)).toEqual(['needed', 'hit', 'noticed']);
    expect(after.combatants[0].tallies).toEqual({});
  });
});

describe('a sheet of foe-journeys', () => {
  it.each([
    [{ startHp: 11 }, 'startHp: 11 is more than full health, which is 10.'],
    [{ ap: 2, startAp: 3 }, "startAp: 3 is more than the sheet's ap, which is 2."],
    [{ bonusHp: -10 }, 'bonusHp: This leaves 0 HP'],
  ])('cannot have %j, at the start or on joining', (more, problem) => {
    expect(() => recorded(foeJourneys, duel({}, more, []))).toThrow(`combatants[1].sheet.${problem}`);
    expect(() => stepAfter(duel({}, {}, []), joins('cy', { sheet: sheet(more) }), 1)).toThrow(problem);
  });

  it("is as healthy as the fight's house rules make it", () => {
    const report = audited(foeJourneys, duel({}, { startHp: 20 }, [], { options: { levelsPerHp: 1 } }));
    expect(report.asPlayed.combatants.bo.hp).toBe(20);
  });
});
