import { audit, parseFightFile, playFile } from '#engine';
import * as foe from './foe-journeys/testing/fights';
import { registry } from './index';
import * as sonder from './sonder/testing/fights';

function audited(ruleset, fight, pins = {}) {
  const file = parseFightFile({ ruleset, ...fight, ...pins }, registry);
  return audit(file.ruleset, playFile(file).history, registry.find(ruleset));
}
const listed = ({ findings }) => findings.map(({ action, rule }) => `${action} ${rule.split('.')[1]}`);

/** Each case is a fight, what the newest version finds in it, and what the first does if that is something else. */
function describeVersions(ruleset, cases) {
  describe(`the versions of ${ruleset}`, () => {
    it.each(cases)('%s', (_name, fight, now, then = now, report = {}) => {
      const [newest, first] = [audited(ruleset, fight), audited(ruleset, fight, { rulesetVersion: 1 })];
      expect({ now: listed(newest), then: listed(first) }).toEqual({ now, then });
      expect(listed(first.newest ?? first)).toEqual(now);
      expect(newest).toMatchObject(report);
    });
  });
}
const same = undefined;

{
  const { ash, bo, does, duel, initiative, skilled, state } = foe;
  const heavy = skilled({ damageBonus: 2, hitBonus: 10, inflicts: ['snared'] });
  const failed = (claims, hit = 70) => ash(0, { skill: 'Trick', rolls: { skill: 1, hit }, claims });
  const fails = does('ash', 'use-skill', { skill: 'Trick', rolls: { skill: 1 } });
  const armed = (tier) => ({ items: [{ name: 'Shell', kind: 'explosive', tier, amount: 4 }] });
  const inCover = [does('ash', 'take-cover', { cover: 'heavy' }), foe.pass('ash')];
  const shell = (hit) =>
    does('bo', 'throw', {
      item: 'Shell',
      targets: ['ash'],
      inFront: ['ash'],
      rolls: { hit },
      claims: { 'coverDestroyed:ash': true },
    });
  const spar = { kind: 'sparring' };
  const turnsReal = [ash(1), bo(1), { type: 'escalate' }];
  const anew = [initiative('ash', 1), initiative('bo', 2)];
  const heals = { type: 'adjust', target: 'bo', hp: 1, reason: 'a ward' };

  const called = [does('ash', 'call-reinforcements'), ...foe.quietRounds(4), ash(1)];
  const help = foe.joins('cy', { side: 'ash' });

  describeVersions('foe-journeys', [
    [
      'reinforcements may follow a last turn that held only a move',
      duel({ radio: true }, {}, [...called, does('bo', 'take-cover'), help]),
      [],
      ['14 reinforcements'],
    ],
    ['but may not come before it', duel({ radio: true }, {}, [...called, help]), ['13 reinforcements']],
    [
      'a blow after a failed skill is a plain one',
      duel(heavy, {}, [failed({ needed: 40, hit: true, damage: 1 })]),
      ['3 skill'],
      ['3 hit', '3 skill', '3 damage'],
      state({ bo: { hp: 9, statuses: [] } }),
    ],
    [
      'also when it is critical',
      duel(heavy, {}, [failed({ hit: true, critical: true, damage: 2 }, 100)]),
      ['3 skill'],
      ['3 skill', '3 critical', '3 damage'],
    ],
    ['or only its damage is told', duel(heavy, {}, [failed({ damage: 1 })]), ['3 skill'], ['3 damage']],
    [
      'the skill’s damage is then a slip of its own',
      duel(heavy, {}, [failed({ hit: true, damage: 3 })]),
      ['3 skill', '3 damage'],
      ['3 skill'],
    ],
    [
      'an attack skill that fails by itself uses up the attack',
      duel(heavy, {}, [fails, ash(70), bo(1)]),
      ['4 action-spent'],
      [],
    ],
    ['a healing skill does not', duel(skilled({ heals: 2 }), {}, [fails, ash(70), bo(1)]), []],
    [
      'a rocket destroys the cover that it is fired at',
      duel({}, armed(5), [...inCover, shell(75)]),
      [],
      ['5 cover'],
      state({ ash: { hp: 10 } }),
    ],
    ['but not with less than 75', duel({}, armed(5), [...inCover, shell(74)]), ['5 cover']],
    ['and a grenade that falls short does not', duel({}, armed(4), [...inCover, shell(75)]), ['5 cover']],
    [
      'a spar that turns real may open with initiative',
      duel({}, {}, [...turnsReal, ...anew, bo(1), ash(1)], spar),
      [],
      ['6 initiative', '7 initiative', '8 action-spent'],
    ],
    [
      'but not once the real fight is under way',
      duel({}, {}, [...turnsReal, ash(1), anew[0], bo(1)], spar),
      ['7 initiative'],
    ],
    [
      'a spar whose knockout is overruled goes on as it was',
      duel({ weaponTier: 20 }, {}, [foe.pass('ash'), bo(70), ash(70), heals], spar),
      [],
      ['6 result'],
      state({ ash: { hp: 9 }, bo: { hp: 1 } }, { over: false }),
    ],
  ]);

  it('lets an explosive catch its thrower, from the second version', () => {
    const blast = duel(armed(2), {}, [
      does('ash', 'throw', { item: 'Shell', targets: ['bo', 'ash'], rolls: { hit: 70 } }),
    ]);
    expect(audited('foe-journeys', blast)).toMatchObject({ findings: [], ...state({ ash: { hp: 6 }, bo: { hp: 6 } }) });
    expect(() => audited('foe-journeys', blast, { rulesetVersion: 1 })).toThrow('The target cannot be the actor.');
  });

  it('names a value as the game does, and keeps its name in the contract beside that', () => {
    const { findings } = audited('foe-journeys', duel({}, {}, [ash(1, { claims: { hit: true, targetHp: 3 } })]));
    expect(findings).toMatchObject([
      {
        value: 'hit',
        message: 'ash attacks bo: the outcome was given as a hit. The rules give a miss (rolled 1: a miss).',
      },
      { value: 'targetHp', message: 'ash attacks bo: the HP left was given as 3. The rules give 9 (10 HP − 1).' },
    ]);
  });
}

{
  const { ash, bo, cy, defends, does, exchange, fight, nimble, passes, spells, state } = sonder;
  const dagger = { weapon: 'dagger' };
  const takesIt = [
    ...exchange(0, 1, { thrown: true }),
    does('bo', 'pick-up', dagger),
    bo('attack', 0, dagger),
    defends('ash', 1),
  ];
  const swings = [...exchange(0, 1, { weapon: 'mace' }), ...passes('bo')];
  const follows = [ash('dual-wield', 1, dagger), defends('bo', 0)];
  const nimbly = (more = {}) => ({ ash: { ...nimble, ...dagger, ...more } });
  const parting = [does('ash', 'flee'), bo('opportunity', 0), defends('ash', 1)];

  describeVersions('sonder', [
    [
      'a post may set off a prepared attack',
      fight([does('ash', 'prepare'), does('bo', 'post'), ...exchange(0, 1)], { cy: {} }),
      [],
      ['3 action-spent'],
    ],
    [
      'which does not follow by itself',
      fight([does('ash', 'prepare'), ...exchange(0, 1)], { cy: {} }),
      ['2 action-spent'],
    ],
    ['anybody may pick up a thrown weapon', fight(takesIt, { ash: dagger }), [], ['3 actions', '4 actions']],
    [
      'which its thrower then no longer has',
      fight([...takesIt, does('ash', 'draw', dagger)], { ash: dagger }),
      ['6 actions'],
      ['3 actions', '4 actions', '6 actions'],
    ],
    ['nobody picks up what was never thrown', fight([does('ash', 'pick-up', dagger)]), ['1 actions']],
    [
      'a weapon that was never drawn is one finding',
      fight([...swings, ...swings], { ash: { spareWeapons: ['mace'] } }),
      ['1 actions'],
      ['1 actions', '4 actions'],
    ],
    [
      'a blade may follow a bare punch',
      fight([...exchange(1, 0, { weapon: 'fists' }), ...follows], nimbly()),
      [],
      ['3 dual-wield'],
    ],
    [
      'but not one that missed',
      fight([...exchange(0, 1, { weapon: 'fists' }), ...follows], nimbly()),
      ['3 dual-wield'],
    ],
    ['nor its own blow', fight([...exchange(1, 0), ...follows], nimbly()), ['3 dual-wield']],
    [
      'both blows may be posted before the defences',
      fight([ash('attack', 1), follows[0], defends('bo', 0), defends('bo', 0)], nimbly({ offhand: 'dagger' })),
      [],
      ['1 missing-roll', '4 turn'],
    ],
    [
      'a runner has fled once the only reaction is settled',
      fight(parting),
      [],
      same,
      state({ ash: { status: 'fled' } }),
    ],
    [
      'but not while another foe could give chase',
      fight([...parting, cy('pursuit', 1), defends('ash', 0)], { cy: {} }),
      [],
      same,
      state({ ash: { status: 'active' } }),
    ],
  ]);

  it('lets an area spell catch its caster', () => {
    const inferno = [
      ash('spell', 1, { spell: 'inferno', targets: ['ash', 'bo'] }),
      defends('bo', 0),
      defends('ash', 0),
    ];
    expect(audited('sonder', fight(inferno, { ash: { spells } }))).toMatchObject({
      findings: [],
      ...state({ ash: { hp: 22 } }),
    });
  });
}

{
  const casts = (claims, more = {}) => ({
    combatants: [
      { id: 'ash', sheet: { classes: ['mage', 'priest'] } },
      { id: 'bo', sheet: { mysticDefense: -10 } },
    ],
    actions: [{ type: 'attack', actor: 'ash', target: 'bo', with: 'spell', rolls: { hit: 70 }, claims, ...more }],
  });

  describeVersions('imarel', [
    [
      'a tag may be that of either class',
      casts({ totalHit: 85 }),
      [],
      ['1 total-hit'],
      { values: { 1: { result: 'hit' } } },
    ],
    ['and so may a chance', casts({ chance: 75 }), [], ['1 chance']],
    ['or a result', casts({ result: 'hit' }), [], ['1 result']],
    ['but not that of neither', casts({ totalHit: 75 }), ['1 total-hit']],
    [
      'nor that of the class which the attack does not name',
      casts({ totalHit: 85 }, { class: 'mage' }),
      ['1 total-hit'],
    ],
  ]);
}

{
  const attacks = [{ name: 'jab', form: 'physical', toHit: 50, damage: 9 }];
  const rolls = (ids) => ids.map((actor, place) => ({ type: 'initiative', actor, rolls: { initiative: 9 - place } }));
  const period = (actions, ids = ['ash', 'bo']) => ({
    combatants: ids.map((id) => ({ id, sheet: { fightingLevel: 0, actions: 1, hp: 9, movementRate: 20, attacks } })),
    actions: [...rolls(ids), ...actions],
  });
  const jab = (actor, target, hit = 99) => ({ type: 'attack', actor, target, rolls: { hit } });
  const moves = (actor, distance) => ({ type: 'move', actor, distance });
  const both = [jab('ash', 'bo'), jab('bo', 'ash')];
  const next = rolls(['ash', 'bo']);

  describeVersions('fighting-level', [
    [
      'a reflex move finishes the last turn',
      period([...both, moves('bo', 10), ...next, both[0], moves('bo', 10), both[1]]),
      [],
      ['5 initiative', '10 initiative'],
    ],
    ['a long one does not', period([...both, moves('bo', 11), ...next]), ['5 initiative']],
    ['nor that of someone else', period([...both, moves('ash', 10), ...next]), ['5 initiative']],
    [
      'turns that hold only moves end a period',
      period([moves('ash', 5), moves('bo', 5), ...next, ...both]),
      [],
      ['4 turn', '5 initiative', '6 initiative'],
    ],
    [
      'initiative that is no longer rolled is one finding',
      period([...both, ...both, ...both]),
      ['5 initiative'],
      ['5 initiative', '6 initiative', '7 initiative', '8 initiative'],
    ],
    [
      'play goes on past someone whom an unanswered hit put down',
      period([jab('ash', 'bo', 10), jab('cy', 'ash')], ['ash', 'bo', 'cy']),
      [],
      same,
      { asPlayed: { combatants: { bo: { status: 'down' } } } },
    ],
  ]);
}

it('has a term for every value of every game', () => {
  for (const { actions, terms } of registry.all) {
    const values = new Set(Object.values(actions).flatMap((action) => Object.keys(action.values ?? {})));
    expect(Object.keys(terms).sort()).toEqual([...values].sort());
  }
});

describeVersions('trait-challenge', [
  [
    'of two simultaneous turns, a post may come first',
    tied([{ type: 'post', actor: 'bo' }, challenge('ash'), challenge('cy')]),
    [],
    ['3 turn'],
  ],
  ['but one of them may not be left out', tied([challenge('ash'), challenge('cy')]), ['2 turn']],
]);

function tied(actions) {
  const sheetOf = (id) => ({ traits: { physical: id === 'cy' ? 5 : 9, social: 5, mental: 5 } });
  return { combatants: ['ash', 'bo', 'cy'].map((id) => ({ id, sheet: sheetOf(id) })), actions };
}

function challenge(actor) {
  return { type: 'challenge', actor, target: 'bo', rolls: { challenge: 1 } };
}
