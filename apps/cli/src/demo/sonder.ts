import { postsOf, type Scene } from './scene';

const hesper = postsOf('hesper', 'attack', { target: 'kestrel' });
const kestrel = postsOf('kestrel', 'attack', { target: 'hesper' });
const hesperDefends = postsOf('hesper', 'defend');
const kestrelDefends = postsOf('kestrel', 'defend');

const sheet = (body: number, melee: number, dexterity: number, weapon: string) => ({
  stats: { body, mind: 2, general: 2 },
  skills: { melee, dexterity },
  weapon,
});

export const sonder: Scene = {
  ruleset: 'sonder',
  tournament: 'Harvest lists',
  characters: {
    hesper: { name: 'Hesper Thorne', player: 'Tam', faction: 'Ferry Wardens', sheet: sheet(3, 2, 1, 'longsword') },
    kestrel: { name: 'Kestrel of the Reeds', player: 'Bram', faction: 'Marsh Folk', sheet: sheet(2, 3, 3, 'rapier') },
    dunlin: { name: 'Dunlin Oakhand', player: 'Oriel', faction: 'Marsh Folk', sheet: sheet(4, 1, 0, 'maul') },
  },
  fights: [
    {
      title: 'Last ferry across the fen',
      daysAgo: 4,
      between: ['hesper', 'kestrel'],
      actions: [
        hesper('Hesper sweeps her blade across the gangplank.', { pool: [9, 7, 6, 4, 2] }, { successes: 3 }),
        kestrelDefends('Kestrel leans out over the water.', { pool: [8, 6, 5, 3, 1] }, { wound: 'moderate' }),
        kestrel('He answers with a thrust under the rail.', { pool: [7, 5, 4, 2, 2] }),
        hesperDefends('She steps behind the mooring post.', { pool: [10, 6, 3, 1] }),
        hesper('Both hands now, straight down.', { pool: [10, 8, 7, 5, 3, 1] }, { successes: 4 }),
        kestrelDefends('There is no more boat to back into.', { pool: [6, 5, 4, 4, 2] }, { wound: 'major' }),
        { type: 'yield', actor: 'kestrel', text: 'Kestrel drops the rapier. "Take the ferry, then."' },
      ],
      dispute: { from: 'kestrel', action: 5, reason: 'I count six dice in that roll. Her first attack had five.' },
    },
  ],
};
