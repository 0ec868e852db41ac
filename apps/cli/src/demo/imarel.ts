import { postsOf, type Scene } from './scene';

const sable = postsOf('sable', 'attack', { target: 'torvald' });
const torvald = postsOf('torvald', 'attack', { target: 'sable' });

export const imarel: Scene = {
  ruleset: 'imarel',
  characters: {
    sable: {
      name: 'Sable Ashgrove',
      player: 'Wren',
      faction: 'Night Market',
      sheet: { hit: { melee: 95 }, armorRating: -25, armor: 'light' },
    },
    torvald: {
      name: 'Sir Torvald Greyhelm',
      player: 'Oriel',
      faction: 'Lantern Order',
      sheet: { hit: { melee: 80 }, armorRating: -45, armor: 'heavy' },
    },
  },
  challenges: [{ from: 'sable', to: 'torvald', accepted: true }],
  fights: [
    {
      title: 'A debt called in at the Copper Eel',
      daysAgo: 12,
      between: ['sable', 'torvald'],
      actions: [
        sable('Sable vaults the table, knife low.', { hit: 44 }, { totalHit: 95, chance: 50, result: 'hit' }),
        torvald('Torvald swings the bench he was sitting on.', { hit: 70 }, { totalHit: 80, result: 'miss' }),
        sable('The point skates off his gorget.', { hit: 83 }),
        torvald('He lets her come, and closes a gauntlet on her wrist.', { hit: 3 }, { result: 'critical' }),
        { type: 'yield', actor: 'sable', text: '"All right! Thursday. You will have it by Thursday."' },
      ],
    },
    {
      title: 'Thursday',
      daysAgo: 1,
      between: ['sable', 'torvald'],
      actions: [
        sable('She drops from the stable roof instead of paying.', { hit: 58 }, { totalHit: 105, result: 'hit' }),
        torvald('Torvald turns, slowly, in a great deal of steel.', { hit: 100 }, { result: 'fumble' }),
        sable('The knife comes to rest inside his visor.', { hit: 1 }, { result: 'perfect' }),
        { type: 'yield', actor: 'torvald', text: '"Consider it settled."' },
      ],
      dispute: {
        from: 'torvald',
        action: 1,
        reason: 'Her tag says 105, and last week it said 95. Has her sheet changed?',
      },
    },
  ],
};
