import { postsOf, type Scene } from './scene';

const ready = (actor: string, initiative: number) => ({ type: 'initiative', actor, rolls: { initiative } });
const comet = postsOf('comet', 'attack', { target: 'basalt', attack: 'Star Lance' });
const basalt = postsOf('basalt', 'attack', { target: 'comet', attack: 'Landslide' });

const sheet = (fightingLevel: number, attack: object, defenses: object) => ({
  fightingLevel,
  actions: 2,
  hp: 60,
  attacks: [attack],
  defenses,
});

export const fightingLevel: Scene = {
  ruleset: 'fighting-level',
  tournament: 'Crater cup',
  characters: {
    comet: {
      name: 'Comet Aoi',
      player: 'Bram',
      faction: 'Sky School',
      sheet: sheet(60_000, { name: 'Star Lance', form: 'emission', toHit: 70, damage: 30 }, { dodge: 55 }),
    },
    basalt: {
      name: 'Basalt Jun',
      player: 'Wren',
      faction: 'Stone School',
      sheet: sheet(55_000, { name: 'Landslide', form: 'physical', toHit: 65, damage: 25 }, { block: 60 }),
    },
  },
  fights: [
    {
      title: 'Dawn on the crater rim',
      daysAgo: 7,
      between: ['comet', 'basalt'],
      actions: [
        ready('comet', 62),
        ready('basalt', 40),
        comet('Comet points, and the morning gets brighter.', { hit: 35 }, { damage: 30 }),
        postsOf('basalt', 'take')('Basalt walks straight through it.'),
        basalt('His fist arrives with half the hillside behind it.', { hit: 2 }, { multiplier: 2, damage: 50 }),
        postsOf('comet', 'defend', { maneuver: 'dodge' })('She is already somewhere else.', { check: 21 }),
        basalt('The other fist, then.', { hit: 93 }, { hit: false }),
        ready('comet', 18),
        ready('basalt', 11),
        comet('The second lance comes from directly overhead.', { hit: 49 }),
        postsOf('basalt', 'defend', { maneuver: 'block' })('He gets one arm up, too late.', { check: 77 }),
      ],
    },
  ],
};
