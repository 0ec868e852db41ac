import { act, FightHistory, oddsOf, open, readAction, valuesOf, type Odds } from '#engine';
import { audited, fileOf, recorded } from '../testing/rule-cases';
import { compiled, gameWith } from './testing/games';

const pair = (sheet = {}, other = sheet) => [
  { id: 'ash', sheet },
  { id: 'bo', sheet: other },
];
const attack = (more = {}) => ({ type: 'attack', actor: 'ash', target: 'bo', ...more });
const reply = (more = {}) => attack({ actor: 'bo', target: 'ash', ...more });
const play = (game: object, actions: object[], combatants: object[] = pair()) =>
  recorded(compiled(game), { combatants, actions });
const rulesBroken = (history: FightHistory) =>
  history.steps.flatMap(({ findings }) => findings.map(({ action, rule }) => `${action} ${rule}`));
const hurtBy = (by: string | number) => ({ hurt: 'target', by });

describe('a formula', () => {
  it.each([
    ['10 + skill - target.guard', 11, 'it 11: 10 + skill 3 − guard 2'],
    ['skill - target.skill + 0', 0, "it 0: skill 3 − bo's skill 3"],
    ['skill / 2', 1, 'it 1: skill 3 ÷ 2'],
    ['ceil(70 * 0.1)', 7, 'it 7: ceil(70 × 0.1)'],
    ['−skill / 2', -2, 'it −2: (skill −3) ÷ 2'],
    ['5 + 2 * (hp > 3) + 4 * (round > 1)', 7, 'it 7: 5 + 2 for hp 20 > 3'],
    ['1 + (skill = 3 ? 4 : 0)', 5, 'it 5: 1 + 4 for skill 3'],
    ['max(1, guard - 5)', 1, 'it 1: max(1, guard 2 − 5)'],
    ['skill + 1 ≥ 5 or not (guard < 3)', false, 'skill 3 + 1 = 4 < 5 and guard 2 < 3: not it'],
    ['1000000000 * 1000000000', 1e9, 'it 1000000000: 1000000000 × 1000000000'],
  ])('%s explains itself', (is, value, why) => {
    expect(play(gameWith([{ value: 'it', is }]), [attack()]).steps[0].workings).toMatchObject([{ value, why }]);
  });

  it('counts a division by zero as 0, and says so', () => {
    const [step] = play(gameWith([{ value: 'it', is: '6 / guard' }]), [attack()], pair({ guard: 0 })).steps;
    expect(valuesOf(step)).toEqual({ it: 0 });
    expect(step.remarks[0].message).toContain('divides by zero, when guard is 0');
  });

  it('names a house rule only where it decided something', () => {
    const game = gameWith(
      [
        { roll: 'die', dice: 'd6' },
        { value: 'hit', is: 'die > 4 or die == 4 and ties' },
      ],
      { houseRules: { ties: true } },
    );
    const whys = [4, 5].map((die) => play(game, [attack({ rolls: { die } })]).steps[0].workings[1].why);
    expect(whys.map((why) => why.includes('[house rule ties: true]'))).toEqual([true, false]);
  });
});

describe('a roll', () => {
  it.each([
    [{ dice: '2d6 + dodge' }, [3, 4], 8],
    [{ dice: 'd20', advantage: true }, [3, 17], 17],
    [{ dice: 'd100', advantage: true, low: true }, [3, 17], 3],
    [{ dice: 'd20', advantage: true, disadvantage: true }, [3], 3],
    [{ dice: '4d6', keepHighest: 3 }, [1, 5, 2, 6], 13],
    [{ dice: '(dodge + 2)d10', successes: 7 }, [7, 6, 10], 2],
    [{ dice: '3d6', successes: 2, low: true }, [1, 2, 3], 2],
    [{ dice: '2d6', explode: 6 }, [6, 2, 6, 1], 15],
    [{ dice: '2d6', explode: 6 }, [1, 2, 6, 6], 15],
    [{ dice: '4dF + 1' }, [1, 3, 3, 2], 2],
    [{ dice: 'weapon + dodge', doubleDice: true }, [8, 7, 1, 1], 19],
    [{ dice: '(dodge > 5 ? d4 : d%) - 1' }, [100], 99],
  ])('of %j with %j comes to %i', (step, faces, total) => {
    const game = gameWith([{ roll: 'it', ...step }], { sheet: { dodge: 1, weapon: '2d8+1' } });
    const [played] = play(game, [attack({ rolls: { it: faces } })]).steps;
    expect([valuesOf(played).it, played.findings, played.remarks]).toEqual([total, [], []]);
  });

  it.each([
    [{ dice: '3d6' }, [1, 2], 'test.attack'],
    [{ dice: '2d6', explode: 6 }, [6, 2], 'test.attack'],
    [{ dice: 'd20', advantage: false }, [3, 17], 'test.attack'],
    [{ dice: 'weapon' }, [9], 'core.impossible-roll'],
  ])('of %j cannot be %j', (step, faces, rule) => {
    const game = gameWith([{ roll: 'it', ...step }], { sheet: { weapon: 'd8' } });
    expect(rulesBroken(play(game, [attack({ rolls: { it: faces } })]))).toEqual([`1 ${rule}`]);
  });

  describe('of which only the total is known', () => {
    const steps = [
      { roll: 'total', dice: '2d6 + skill' },
      { value: 'hit', is: 'total >= 10' },
    ];

    it('is gone on from, and no die is made up', () => {
      const [step] = play(gameWith(steps), [attack({ claims: { total: 9, hit: true } })]).steps;
      expect(step.findings).toMatchObject([{ value: 'hit', expected: false }]);
      expect(step.facts.map(({ type }) => type)).not.toContain('DiceRolled');
    });

    it('must be one that the dice can give', () => {
      expect(rulesBroken(play(gameWith(steps), [attack({ claims: { total: 16 } })]))).toEqual([
        '1 core.impossible-roll',
      ]);
    });

    it('accuses nobody where the faces would matter', () => {
      const game = gameWith([...steps, { value: 'doubles', is: 'roll.matches == 2' }]);
      expect(rulesBroken(play(game, [attack({ claims: { total: 11, doubles: false } })]))).toEqual([]);
    });
  });

  it('has exact odds, and refuses those of a pool that is too large', () => {
    const oddsWith = (dice: string) => {
      const ruleset = compiled(
        gameWith([
          { roll: 'pool', dice, successes: 5 },
          { value: 'botch', is: 'pool == 0 and pool.ones > 0' },
        ]),
      );
      const history = new FightHistory(open(ruleset, fileOf(ruleset, { combatants: pair() }).setup));
      return oddsOf(ruleset, history, { action: readAction(ruleset, history, attack()), knows: () => true }) as Odds;
    };
    expect(oddsWith('3d6').values.botch.find(({ value }) => value)!.chance).toBeCloseTo((4 ** 3 - 3 ** 3) / 6 ** 3, 9);
    expect(() => oddsWith('40d100')).toThrow('too many ways');
  });

  it('stops exploding', () => {
    const ruleset = compiled(gameWith([{ roll: 'it', dice: 'd6', explode: 1 }]));
    const history = new FightHistory(open(ruleset, fileOf(ruleset, { combatants: pair() }).setup));
    const judged = act(ruleset, history, readAction(ruleset, history, attack()), { mode: 'enforce', dice: () => [6] });
    expect(valuesOf(judged['step'])).toEqual({ it: 66 });
  });
});

describe('an action', () => {
  const round = [attack(), reply()];

  it.each([
    [{ cost: { mana: 2 } }, ['5 test.attack']],
    [{ uses: 1 }, ['3 test.attack', '4 test.attack', '5 test.attack']],
    [{ cooldown: 1 }, ['3 test.attack', '4 test.attack', '5 test.attack']],
  ])('with %j cannot be taken at will', (action, broken) => {
    expect(rulesBroken(play(gameWith([], { resources: { mana: 5 } }, action), [...round, ...round, attack()]))).toEqual(
      broken,
    );
  });

  it('is free again once its cooldown has passed', () => {
    const passes = ['ash', 'bo'].map((actor) => ({ type: 'end-turn', actor }));
    expect(rulesBroken(play(gameWith([], {}, { cooldown: 1 }), [...round, ...passes, attack()]))).toEqual([]);
  });

  it('counts the uses of each thing on a sheet by themselves, and knows what is not on it', () => {
    const game = gameWith(
      [],
      { sheet: { spells: { list: { uses: 1 } } } },
      { choose: { spell: 'spells' }, uses: 'spell.uses', takes: 'nothing' },
    );
    const casts = ['Spark', 'frost', 'spark', 'Doom'].map((spell) => attack({ spell }));
    const { steps } = play(game, casts, pair({ spells: [{ name: 'Spark' }, { name: 'Frost' }] }));
    expect(steps.flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([
      'ash has no use of Spark left: a fight allows 1.',
      'ash has no "Doom" among their spells.',
    ]);
  });

  it("lets a sheet name the entries of a list's table", () => {
    const game = gameWith(
      [hurtBy('weapon.damage')],
      { sheet: { weapons: { list: { damage: 1 } } } },
      { choose: { weapon: 'weapons' } },
    );
    const fight = {
      tables: { weapons: [{ name: 'Axe', damage: 7 }] },
      combatants: pair({ weapons: ['axe'] }),
      actions: [attack()],
    };
    expect(recorded(compiled(game), fight).fight.combatants[1].hp).toBe(13);
  });

  it('works each target out by itself', () => {
    const game = gameWith(
      [{ each: [{ roll: 'save', dice: '2d6', by: 'target' }, hurtBy('save')] }],
      {},
      { target: 'foes' },
    );
    const action = {
      type: 'attack',
      actor: 'ash',
      targets: ['bo', 'cy'],
      rolls: { save: [1, 2, 3, 4] },
      claims: { 'save:cy': 8 },
    };
    const history = play(game, [action], [...pair(), { id: 'cy', sheet: {} }]);
    expect(history.steps[0].findings).toMatchObject([{ value: 'save:cy', expected: 7 }]);
    expect(history.fight.combatants.map(({ hp }) => hp)).toEqual([20, 17, 12]);
  });

  it('goes on from wrong health as one slip', () => {
    const history = play(gameWith([hurtBy(4)]), [
      attack({ claims: { hpLeft: 17 } }),
      reply(),
      attack({ claims: { hpLeft: 13 } }),
    ]);
    expect(rulesBroken(history)).toEqual(['1 test.attack']);
  });

  it('lands unanswered, with what it had worked out', () => {
    const steps = [
      { roll: 'blow', dice: 'd6' },
      { await: ['parry'], unanswered: [hurtBy('blow')] },
    ];
    const parry = { rule: 'Halve it.', when: 'answer', steps: [{ hurt: 'defender', by: 'incoming.blow / 2' }] };
    const actions = [attack({ rolls: { blow: 5 } }), reply({ rolls: { blow: 6 } }), { type: 'parry', actor: 'ash' }];
    const history = play(gameWith(steps, { actions: { parry } }), actions);
    expect([rulesBroken(history), history.fight.combatants.map(({ hp }) => hp)]).toEqual([[], [17, 15]]);
  });
});

describe('turns', () => {
  const rolls = (...faces: number[]) =>
    faces.map((initiative, index) => ({ type: 'initiative', actor: ['ash', 'bo'][index], rolls: { initiative } }));

  it.each([
    [{ initiative: 'd6' }, rolls(2, 2), []],
    [{ initiative: { dice: 'd6', ties: ['guard', 'skill'] } }, rolls(2, 2), ['bo', 'ash']],
    [{ initiative: { dice: 'd6', ties: ['listed'], lowestFirst: true } }, rolls(2, 2), ['ash', 'bo']],
    [{ initiative: { dice: 'd6', lowestFirst: true } }, rolls(5, 2), ['bo', 'ash']],
    [{ order: { by: ['skill'] } }, [], ['bo', 'ash']],
  ])('follow %j', (more, actions, order) => {
    expect(play(gameWith([], more), actions, pair({ skill: 1 }, { skill: 4 })).fight.order).toEqual(order);
  });

  it('tick once each, whoever goes first in a free order', () => {
    const game = gameWith([], { order: 'any', turnStart: [{ hurt: 'actor', by: 1 }] });
    const history = play(game, [reply(), attack(), reply(), attack()]);
    expect([rulesBroken(history), history.fight.combatants.map(({ hp }) => hp)]).toEqual([[], [18, 18]]);
  });

  it('are lost to a stun, and poison ticks as long as it lasts', () => {
    const statuses = {
      stunned: { turns: 1, skipsTurn: true },
      poisoned: { turns: 2, turnStart: [{ hurt: 'actor', by: 'poisonedLevel' }] },
    };
    const gives = [
      { give: 'stunned', to: 'target' },
      { give: 'poisoned', to: 'target', level: 3 },
    ];
    const history = play(gameWith([{ if: 'round == 1', then: gives }], { statuses }), [
      attack(),
      attack(),
      reply(),
      attack(),
      reply(),
    ]);
    expect([rulesBroken(history), history.fight.combatants[1].hp]).toEqual([[], 14]);
  });
});

describe('a fight ends', () => {
  const score = [{ add: 'skill', to: 'actor.points' }];

  it.each([
    [{ winsWhen: 'points >= 2' }, score, [attack(), reply()], 'bo'],
    [{ downWhen: 'points >= 1' }, score, [attack()], 'bo'],
    [{ lastRound: { round: 1, highest: 'points' } }, score, [attack(), reply()], 'bo'],
    [{ lastRound: { round: 1 } }, score, [attack(), { type: 'end-turn', actor: 'bo' }], null],
    [{ order: 'any' }, [hurtBy(20)], [reply()], 'bo'],
    [{ order: 'simultaneous' }, [hurtBy(20)], [reply(), attack()], null],
  ])('under %j', (more, steps, actions, winner) => {
    const fight = { combatants: pair({ skill: 1 }, { skill: 2 }), actions };
    const ruleset = compiled(gameWith(steps, { counters: ['points'], ...more }));
    expect(audited(ruleset, fight).findings).toEqual([]);
    expect(recorded(ruleset, fight).fight.result).toEqual({ winner, how: 'fought' });
  });
});

it('says that a game needs a GM only if its file does', () => {
  const games = [{}, { needsGm: 'judge each boast' }].map((more) => gameWith([hurtBy(1)], more));
  expect(games.map((game) => compiled(game).needsGm)).toEqual([undefined, 'judge each boast']);
});
