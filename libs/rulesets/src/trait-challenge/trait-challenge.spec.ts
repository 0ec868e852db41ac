import { describeRandomFights } from '../testing/random-fights';
import { breach, describeRules, legal } from '../testing/rule-cases';
import { traitChallenge } from '.';

const sheet = (physical, more = {}) => ({ traits: { physical, social: 10, mental: 10 }, ...more });
const duel = (ash, bo, actions, options = {}) => ({
  options,
  combatants: [
    { id: 'ash', sheet: ash },
    { id: 'bo', sheet: bo },
  ],
  actions,
});
const ash = (roll, more = {}) => ({
  type: 'challenge',
  actor: 'ash',
  target: 'bo',
  rolls: { challenge: roll },
  ...more,
});
const bo = (roll, more = {}) => ({
  type: 'challenge',
  actor: 'bo',
  target: 'ash',
  rolls: { challenge: roll },
  ...more,
});
const values = (...each) => ({
  values: Object.fromEntries(each.map((one, index) => [index + 1, one]).filter(([, one]) => one)),
});
const health = (ashHp, boHp) => ({ asPlayed: { combatants: { ash: { hp: ashHp }, bo: { hp: boHp } } } });

const [strong, weak] = [sheet(14), sheet(12)];
const clumsy = sheet(12, { negatives: [{ name: 'Clumsy', category: 'physical', count: 2 }] });
const frail = sheet(14, { negatives: [{ name: 'frail', category: 'physical', count: 3 }] });
const politician = sheet(14, { abilities: { Politics: 1 } });
const lockTest = { type: 'test', actor: 'bo', ability: 'security', difficulty: 55, traitDifficulty: 12 };

describeRules(traitChallenge, {
  chance: [
    legal('is 5 a trait either way', duel(strong, weak, [ash(99), bo(99)]), values({ chance: 60 }, { chance: 40 })),
    legal(
      'is 2 a dot, in any letter case',
      duel(sheet(14, { abilities: { Brawl: 4 } }), sheet(12, { abilities: { dodge: 1 } }), [
        ash(99, { ability: 'BRAWL', against: 'Dodge' }),
      ]),
      values({ chance: 66 }),
    ),
    legal(
      'is not clamped',
      duel(sheet(30), weak, [ash(99), bo(1)]),
      values({ chance: 140 }, { chance: -40, result: 'failure' }),
    ),
    legal('takes a modifier', duel(strong, weak, [ash(99, { modifiers: { darkness: -15 } })]), {
      ...values({ chance: 45 }),
      discretion: [{ action: 1 }],
    }),
    breach('is claimed too high', duel(strong, weak, [ash(63, { claims: { chance: 65, result: 'success' } })]), {
      ...health(8, 7),
      byRules: { combatants: { bo: { hp: 8 } } },
    }),
  ],
  result: [
    legal(
      'succeeds on the chance itself',
      duel(strong, weak, [ash(60), bo(41)]),
      values({ result: 'success' }, { result: 'failure' }),
    ),
    breach('is claimed one over', duel(strong, weak, [ash(61, { claims: { result: 'success' } })]), health(8, 7)),
  ],
  abilities: [
    legal(
      'melee fails without a dot, and needs no roll',
      duel(strong, weak, [ash(undefined, { ability: 'melee' })]),
      values({ result: 'failure' }),
    ),
    legal(
      'a GM may allow it at a penalty',
      duel(strong, weak, [ash(40, { ability: 'melee', untrainedPenalty: 20 })]),
      values({ chance: 40, result: 'success' }),
    ),
    legal(
      'a GM may demand a dot or the traits',
      duel(strong, weak, [
        { ...lockTest, needsDot: true },
        { ...lockTest, needsTraits: true },
      ]),
      values({ result: 'failure' }, { result: 'failure' }),
    ),
    breach(
      'melee is claimed to succeed without a dot',
      duel(strong, weak, [ash(1, { ability: 'melee', claims: { result: 'success' } })]),
    ),
    breach('an attack is made with dodge', duel(strong, weak, [ash(1, { ability: 'dodge' })])),
    breach('an attack is met with brawl', duel(strong, weak, [ash(1, { against: 'brawl' })])),
  ],
  test: [
    legal(
      'adds dots, counts missing traits against, and takes no turn',
      duel(strong, sheet(12, { abilities: { security: 3 } }), [{ ...lockTest, rolls: { test: 41 } }]),
      { ...values({ chance: 41, result: 'success' }), asPlayed: { turn: 'ash' } },
    ),
    breach('leaves out the traits', duel(strong, weak, [{ ...lockTest, rolls: { test: 41 }, claims: { chance: 45 } }])),
  ],
  negatives: [
    legal(
      'a right guess takes every copy, once, for one challenge',
      duel(strong, clumsy, [ash(99, { calls: ['clumsy', 'CLUMSY'] }), bo(99), ash(99)]),
      values({ chance: 70 }, { chance: 40 }, { chance: 60 }),
    ),
    legal(
      'guesses can last the scene',
      duel(strong, clumsy, [ash(99, { calls: ['clumsy', 'lame'] }), bo(99), ash(99)], { guessesLast: 'scene' }),
      values({ chance: 65 }, { chance: 35 }, { chance: 65 }),
    ),
    legal(
      'a wrong guess costs whoever made it',
      duel(strong, weak, [ash(99, { calls: ['lame'] }), bo(99, { targetCalls: ['lame'] })]),
      values({ chance: 55 }, { chance: 45 }),
    ),
    legal(
      'a right guess in another category does nothing',
      duel(strong, clumsy, [ash(99, { category: 'social', calls: ['clumsy'] })]),
      values({ chance: 50 }),
    ),
    legal(
      'a target can ready a guess for one challenge',
      duel(frail, weak, [{ type: 'call', actor: 'bo', target: 'ash', calls: ['frail'] }, ash(99), bo(99), ash(99)]),
      values(null, { chance: 45 }, null, { chance: 60 }),
    ),
    breach(
      'one copy is counted of two',
      duel(strong, clumsy, [ash(99, { calls: ['clumsy'], claims: { chance: 65 } })]),
      {},
      'chance',
    ),
  ],
  botch: [
    legal(
      'hurts, and lingers in its own category',
      duel(sheet(30), weak, [ash(100), ash(99, { category: 'mental' }), bo(99), ash(100), bo(99), ash(99)]),
      {
        ...values({ result: 'botch' }, { chance: 50 }, null, { chance: 130 }, null, { chance: 120 }),
        ...health(6, 7),
      },
    ),
    legal(
      'need not add up',
      duel(strong, weak, [ash(100), bo(99), ash(100), bo(99), ash(99)], { botchesAddUp: false }),
      values(null, null, null, null, { chance: 50 }),
    ),
    legal('does no damage out of combat', duel(strong, weak, [ash(100, { category: 'social' })]), health(8, 8)),
    breach(
      'is passed off as a failure',
      duel(strong, weak, [ash(100, { claims: { result: 'failure' } })]),
      health(8, 8),
    ),
  ],
  order: [
    legal('puts celerity before traits', duel(strong, sheet(9, { celerity: 1 }), [bo(99)]), {
      asPlayed: { order: ['bo', 'ash'] },
    }),
    legal('lets tied fighters post in either order', duel(weak, weak, [bo(1), ash(1), ash(1), bo(1), bo(1)]), {
      asPlayed: { round: 3 },
    }),
    legal('lets the fallen strike back in the same instant', duel(weak, sheet(12, { health: 1 }), [ash(1), bo(1)]), {
      asPlayed: { winner: 'ash', combatants: { ash: { hp: 7 } } },
    }),
    legal(
      'lets them fall once they pass',
      duel(weak, sheet(12, { health: 1 }), [ash(1), { type: 'end-turn', actor: 'bo' }]),
      { asPlayed: { winner: 'ash' } },
    ),
    breach(
      'has the slower go first',
      duel(strong, weak, [bo(1), ash(99), ash(99)]),
      { asPlayed: { round: 2 } },
      'core.turn',
    ),
  ],
  damage: [
    legal(
      'falls on a tied challenger who fails, and a botch costs 1 in all',
      duel(weak, weak, [ash(99), bo(100)]),
      health(7, 7),
    ),
    legal('can be read never to', duel(weak, weak, [ash(99)], { damageOnFailure: 'never' }), health(8, 8)),
    legal(
      'can be read always to, and the audit says when that matters',
      duel(sheet(14, { health: 1 }), weak, [ash(99)], { damageOnFailure: 'always' }),
      {
        asPlayed: { winner: 'bo' },
        readings: [{ instead: 'when-tied' }, { instead: 'never' }],
      },
    ),
    breach(
      'is claimed for a social challenge',
      duel(strong, weak, [ash(1, { category: 'social', claims: { damage: 1 } })]),
    ),
  ],
  defeat: [
    legal('comes to whoever flees', duel(strong, weak, [{ type: 'flee', actor: 'ash' }]), {
      asPlayed: { winner: 'bo' },
    }),
    breach(
      'is ignored by the fallen',
      duel(strong, sheet(12, { health: 1 }), [ash(1), bo(1)]),
      { asPlayed: { winner: 'ash' } },
      'core.result',
    ),
  ],
  automatic: [
    legal(
      'a ritual is greater for a won test',
      duel(politician, weak, [
        { type: 'ritual', actor: 'ash', ability: 'politics' },
        { type: 'ritual', actor: 'ash', ability: 'politics', difficulty: 50, rolls: { test: 52 } },
      ]),
      values({ effect: 'base' }, { effect: 'greater' }),
    ),
    breach(
      'a blown dot is used again',
      duel(politician, weak, [
        { type: 'blow', actor: 'ash', ability: 'politics' },
        { type: 'automatic', actor: 'ash', ability: 'politics' },
      ]),
    ),
  ],
});

describeRandomFights(traitChallenge, {
  sheet: (random) =>
    sheet(random.int(10, 12), {
      health: random.int(1, 4),
      celerity: random.pick([0, 0, 1]),
      abilities: { brawl: random.int(0, 3), melee: random.int(0, 1), dodge: random.int(0, 3) },
      negatives: random.pick([[], clumsy.negatives]),
    }),
  file: (random) => ({ options: { guessesLast: random.pick(['challenge', 'scene']) } }),
  improvise: (random, { turn, combatants }) =>
    combatants
      .filter(({ id }) => id !== turn)
      .map(({ id }) => ({
        type: 'challenge',
        actor: turn,
        target: id,
        ability: 'melee',
        calls: [random.pick(['clumsy', 'lame'])],
      })),
});
