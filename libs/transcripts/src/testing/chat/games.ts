import type { Data, Value } from '#engine';
import { firstName, type Claim, type Moment, type TableGame } from './table-game';

const blows = ({ them }: Moment) => [
  `steps in and swings hard at ${them}.`,
  `feints low, then strikes at ${them} from the left.`,
  `has had enough of talking, and lunges at ${them}.`,
  `spits out a mouthful of dust. "Again," comes the growl, and with it a blow aimed at ${them}.`,
  `goes for ${them} with everything that is left.`,
  `remembers two winters of drill in a cold yard, and attacks ${them} just as the sergeant taught.`,
  `drives forward, trying to catch ${them} off balance.`,
];

const threshold = (value: string, ...wordings: string[]): Claim => ({ value, isKnownBefore: true, wordings });
const verdict = (value: string, isHit: boolean): Claim => ({
  value,
  wordings: isHit
    ? ['hit', 'that hits', "that's a hit", 'a hit!', 'it lands']
    : ['miss', 'that misses', "that's a miss", 'missed', 'no hit', 'ugh, a miss'],
});
const near = (value: Value | undefined, ...offsets: number[]) =>
  offsets.map((offset) => Number(value) + offset).filter((each) => each > 0);

const foeJourneys: TableGame = {
  ruleset: 'foe-journeys',
  sheet: (random, stamina) => ({
    level: random.int(11, 24),
    weaponTier: random.int(2, 5),
    armorTier: random.int(1, 3),
    bonusHp: 12 * (stamina - 1),
  }),
  intents: (_, __, foe) => [{ type: 'attack', target: foe.id }, { type: 'initiative' }],
  posts: blows,
  claims({ action, values: { needed, hit, damage, targetHp }, other }) {
    if (action.type !== 'attack') return [];
    const left = [`${targetHp}/${other.maxHp}`, `${targetHp} hp left`, `down to ${targetHp} HP`, `HP: ${targetHp}`];
    const harm: Claim[] = [
      { value: 'damage', wordings: [`${damage} damage`, `${damage} dmg`, `deals ${damage} damage`] },
      { value: 'targetHp', by: other, wordings: left },
    ];
    return [
      threshold('needed', `need ${needed}`, `${needed} to hit`, `I need a ${needed} or better`, `needs ${needed}+`),
      verdict('hit', hit === true),
      ...(hit ? harm : []),
    ];
  },
  slips: ({ needed, hit, damage, critical }, type) =>
    type === 'attack' && !critical
      ? { needed: near(needed, -10, -5, -2, 3), hit: [!hit], damage: hit ? near(damage, -1, 1, 2) : [] }
      : {},
};

const IMAREL_RESULTS: Record<string, string[]> = {
  perfect: ['a perfect hit!', 'perfect'],
  critical: ['critical hit!', 'crit!', "that's a critical"],
  fumble: ['fumble', 'oh no, a fumble'],
};

const imarel: TableGame = {
  ruleset: 'imarel',
  sheet: (random) => ({ hit: { melee: 5 * random.int(15, 22) }, armorRating: -5 * random.int(2, 9) }),
  intents: (_, __, foe) => [{ type: 'attack', target: foe.id }],
  ruling: (random, { action, workings }) =>
    workings.some(({ name, value }) => name === 'result' && value === 'hit') && random.chance(30)
      ? { type: 'wound', target: action.target, severity: random.pick(['minor', 'moderate']), description: 'a cut' }
      : undefined,
  posts: blows,
  claims: ({ values: { totalHit, armorRating, chance, result } }) => [
    threshold('totalHit', `Total Hit +${totalHit}%, 1 attack per round, Armor Rating ${armorRating}%`),
    threshold('chance', `${chance}% chance`, `need ${chance} or under`, `${chance}% to hit`, `chance is ${chance}`),
    { value: 'result', wordings: IMAREL_RESULTS[String(result)] ?? verdict('result', result === 'hit').wordings },
  ],
  slips: ({ totalHit, chance, result }, type) =>
    type === 'attack'
      ? {
          totalHit: near(totalHit, 5, 10),
          chance: near(chance, -5, 5, 10),
          result: { hit: ['miss'], miss: ['hit'] }[String(result)] ?? [],
        }
      : {},
};

const sonder: TableGame = {
  ruleset: 'sonder',
  sheet: (random) => ({
    stats: { body: random.int(2, 4), mind: 2, general: 2 },
    skills: { melee: random.int(1, 4), dexterity: random.int(1, 3), athletics: random.int(0, 3) },
    weapon: random.pick(['shortsword', 'mace', 'rapier', 'cutlass', 'longsword']),
    armor: { slash: random.int(0, 2), pierce: random.int(0, 1), blunt: random.int(0, 1) },
  }),
  intents: (random, _, foe) => [
    { type: 'defend', with: random.pick(['dexterity', 'athletics']) },
    { type: 'attack', target: foe.id },
  ],
  posts: (moment) =>
    moment.action.type === 'attack'
      ? blows(moment)
      : ['tries to twist out of the way.', 'gives ground and tries to parry.', 'sees it coming, and braces.'],
  poolName: ({ action }) =>
    `Body + ${action.type === 'attack' ? 'Melee' : action.with === 'athletics' ? 'Athletics' : 'Dexterity'}`,
  claims({ action, values: { successes, hit, wound } }) {
    const count = {
      value: 'successes',
      wordings: [successes === 1 ? '1 success' : `${successes} successes`, `successes: ${successes}`],
    };
    if (action.type === 'attack') return [count];
    return [
      count,
      hit
        ? { value: 'wound', wordings: [`${wound} wound`, `that's a ${wound}`, `I take a ${wound} wound`] }
        : { value: 'hit', wordings: ['no hit', 'that misses me', 'defended', 'miss'] },
    ];
  },
  slips: ({ successes, hit, wound }) => ({
    successes: near(successes, -1, 1),
    wound: hit ? ['minor', 'moderate', 'major'].filter((each) => each !== wound) : [],
    hit: hit ? [false] : [],
  }),
};

const TECHNIQUES = ['Comet Heel', 'Iron Palm', 'Tiger Elbow', 'Falling Hammer'];

const fightingLevel: TableGame = {
  ruleset: 'fighting-level',
  sheet: (random, stamina) => ({
    fightingLevel: 5000 * random.int(8, 16),
    actions: random.int(2, 4),
    hp: 10 * random.int(6, 10) * stamina,
    attacks: [
      { name: random.pick(TECHNIQUES), form: 'physical', toHit: 5 * random.int(12, 17), damage: 5 * random.int(4, 7) },
    ],
    defenses: { dodge: 5 * random.int(6, 12), block: 5 * random.int(6, 12) },
  }),
  intents: (random, { sheet }, foe) => [
    random.chance(85) ? { type: 'defend', maneuver: random.pick(['dodge', 'block']) } : { type: 'take' },
    { type: 'attack', target: foe.id, attack: (sheet.attacks as Data[])[0]!.name },
    { type: 'initiative' },
  ],
  posts({ action, them }) {
    const { type, attack, maneuver } = action;
    if (type === 'take') return ['takes the hit.', 'does not defend, and takes it on the chin.'];
    return type === 'defend'
      ? [`tries to ${maneuver}.`, `reads the movement and goes for a ${maneuver}.`, `has just time to ${maneuver}.`]
      : [
          `launches the ${attack} at ${them}.`,
          `closes on ${them} in a blur. "${attack}!"`,
          `breathes out, and the ${attack} comes down on ${them}.`,
        ];
  },
  bonus: ({ action, actor }) => (action.type === 'initiative' ? Number(actor.sheet.fightingLevel) / 500 : 0),
  claims({ action, values: { hit, damage, defended } }) {
    const done = action.maneuver === 'dodge' ? 'dodged' : 'blocked';
    if (action.type === 'defend') {
      const wordings = defended
        ? [done, `${done} it`, 'made it']
        : ['failed', `${action.maneuver} fails`, `not ${done}`];
      return [{ value: 'defended', wordings }];
    }
    const harm = { value: 'damage', wordings: [`${damage} damage if it lands`, `${damage} damage`, `${damage} dmg`] };
    return action.type === 'attack' ? [verdict('hit', hit === true), ...(hit ? [harm] : [])] : [];
  },
  slips({ hit, damage, defended }, type) {
    if (type === 'defend') return { defended: [!defended] };
    return type === 'attack' ? { hit: [!hit], damage: hit ? near(damage, -5, 5, 10) : [] } : {};
  },
};

const TRAIT_RESULTS: Record<string, string[]> = {
  success: ['success', 'that succeeds', 'hit', 'made it'],
  failure: ['fail', 'failure', 'that fails', 'miss'],
  botch: ['botch', 'oh no, a botch'],
};

const traitChallenge: TableGame = {
  ruleset: 'trait-challenge',
  sheet: (random, stamina) => ({
    traits: { physical: random.int(9, 14), social: 8, mental: 8 },
    abilities: { brawl: random.int(1, 5), dodge: random.int(1, 4) },
    health: random.int(3, 5) * stamina,
  }),
  intents: (_, __, foe) => [{ type: 'challenge', target: foe.id, ability: 'brawl', against: 'dodge' }],
  posts: (moment) =>
    [
      `is Brutal enough to put ${moment.them} through the wall.`,
      `throws a punch at ${moment.them}.`,
      `is Quick enough to get a knee into ${moment.them}.`,
    ].flatMap((post) => [`${post} (Brawl vs Dodge)`, `${post} (my Brawl against your Dodge)`]),
  claims: ({ values: { chance, result, damage }, other }) => [
    threshold('chance', `${chance}%`, `chance: ${chance}%`, `I have a ${chance}% chance`, `need ${chance} or less`),
    { value: 'result', wordings: TRAIT_RESULTS[String(result)]! },
    ...(result === 'success'
      ? [{ value: 'damage', wordings: [`${damage} damage`, `${damage} damage to ${firstName(other)}`] }]
      : []),
  ],
  slips: ({ chance, result }) => ({
    chance: near(chance, -5, 2, 5, 10),
    result: { success: ['failure'], failure: ['success'] }[String(result)] ?? [],
    damage: result === 'success' ? [2] : [],
  }),
};

export const TABLE_GAMES = [foeJourneys, imarel, sonder, fightingLevel, traitChallenge];
