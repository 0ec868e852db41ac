// Small fights for the drafter's specs, each with the figures that its logs should state.
import { drafted } from './drafting';

type Drafted = ReturnType<typeof drafted>;

/** Lines of an IRC log, a minute apart. */
export const irc = (...lines: string[]) =>
  lines.map((line, index) => `[21:${String(index).padStart(2, '0')}] ${line}`).join('\n');
export const d100 = (who: string, face: number) => `<Dice> ${who} rolls 1d100: ${face}`;
export const pool = (who: string, skill: string, faces: number[]) =>
  `<Dice> ${who} rolled Body + ${skill} [${faces.join(', ')}]`;

const tableOf = (ruleset: string, ...combatants: object[]) => {
  const fight = { ruleset, combatants };
  const draft = (lines: string[], request = {}) => drafted(fight, [irc(...lines)], request);
  return Object.assign(draft, { fight });
};

const items = [
  { name: 'Healing Potion', kind: 'healing', amount: 2 },
  { name: 'Frag Grenade', kind: 'explosive', tier: 2, amount: 3 },
];
const tansy = { id: 'tansy', name: 'Tansy Reed', sheet: { level: 12, weaponTier: 2, armorTier: 1, items } };
const gorse = { id: 'gorse', name: 'Gorse', sheet: { level: 14, weaponTier: 3, armorTier: 1 } };
export const WREN = { id: 'wren', name: 'Wren', sheet: { level: 12, weaponTier: 2, armorTier: 1 } };

/** Tansy has 6 HP, needs 42 and deals 2. Gorse has 7, needs 38 and deals 3. */
export const wasteland = tableOf('foe-journeys', tansy, gorse);
/** Wren has the same figures as Tansy. */
export const wastelandOfThree = tableOf('foe-journeys', tansy, gorse, WREN);
export const wastelandTwoOnOne = tableOf('foe-journeys', { ...tansy, side: 'two' }, gorse, { ...WREN, side: 'two' });
export const INITIATIVE = ['<Gorse> (( initiative ))', d100('Tansy', 81), d100('Gorse', 33)];

/** Brann has a total hit of 80 and a chance of 65. Isaude has 85, and 55 with a blade. */
export const quay = tableOf(
  'imarel',
  { id: 'brann', name: 'Brann', sheet: { hit: { melee: 80 }, armorRating: -30 } },
  { id: 'isaude', name: 'Isaude', sheet: { hit: { melee: 85 }, armorRating: -15 } },
);

/** The GM rolls for the ghoul, whose chance against Brann is 30. Brann's is 65. */
export const crypt = tableOf(
  'imarel',
  { id: 'brann', name: 'Brann', sheet: { hit: { melee: 80 }, armorRating: -30 } },
  { id: 'ghoul', name: 'Ghoul', npc: true, sheet: { hit: { melee: 60 }, armorRating: -15 } },
);

const fencer = (id: string, name: string, more = {}) => ({
  id,
  name,
  sheet: {
    stats: { body: 2, mind: 1, general: 1 },
    skills: { melee: 2, athletics: 1, dexterity: 3 },
    weapon: 'shortsword',
    ...more,
  },
});
const fencers = [fencer('maud', 'Maud', { offhand: 'dagger' }), fencer('piers', 'Piers')];
/** Each attacks with 4 dice, and defends with 5 by Dexterity. */
export const orchard = tableOf('sonder', ...fencers);
export const orchardOfThree = tableOf('sonder', ...fencers, fencer('osric', 'Osric'));

const kindred = (id: string, name: string, physical: number) => ({
  id,
  name,
  sheet: { traits: { physical, social: 8, mental: 8 }, abilities: { security: 2 }, health: 3 },
});
/** Vesna has a chance of 60, and Anton of 40. Each falls at 3 damage. */
export const cellar = tableOf('trait-challenge', kindred('vesna', 'Vesna', 11), kindred('anton', 'Anton', 9));

const brawler = (id: string, name: string, attack: string, form = 'physical') => ({
  id,
  name,
  sheet: {
    fightingLevel: 50_000,
    actions: 3,
    hp: 60,
    attacks: [{ name: attack, form, toHit: 70, damage: 20 }],
    defenses: { dodge: 50, block: 50, reversal: 50 },
  },
});
/** Each has 60 HP, hits on 70 or less for 20, and defends on 50 or less. */
export const dojo = tableOf('fighting-level', brawler('jin', 'Jin', 'Crane Kick'), brawler('sora', 'Sora', 'Ox Fist'));
/** The same, but that Jin's attack can be reversed. */
export const rooftop = tableOf(
  'fighting-level',
  brawler('jin', 'Jin', 'Sun Lance', 'emission'),
  brawler('sora', 'Sora', 'Ox Fist'),
);
export const PERIOD = ['<Jin> (( init ))', d100('Jin', 80), d100('Sora', 15)];

/** What was done and by whom, without the opening rolls and the turns that merely went by. */
export const deeds = ({ actions }: Drafted) =>
  actions
    .filter(({ type }) => type !== 'initiative' && type !== 'end-turn')
    .map(({ type, actor, target }) => [actor, type, target].filter((word) => typeof word === 'string').join(' '));

export const ofType = ({ actions }: Drafted, wanted: string) => actions.filter(({ type }) => type === wanted);

/** Everything that is held or suspected against anyone. */
export const charges = ({ report: { findings, doubts }, codes }: Drafted) => ({ findings, doubts, warnings: codes });
export const NONE = { findings: [], doubts: [], warnings: [] };

/** The questions, without the one that is put about any log that stops short of a result. */
export const asked = ({ questions }: Drafted) => questions.filter(({ id }) => id !== 'end');
