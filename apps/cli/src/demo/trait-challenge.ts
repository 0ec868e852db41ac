import { postsOf, type Scene } from './scene';

const isolde = postsOf('isolde', 'challenge', { target: 'rook', ability: 'brawl', against: 'dodge' });
const rook = postsOf('rook', 'challenge', { target: 'isolde', ability: 'melee', against: 'dodge' });

const sheet = (physical: number, abilities: object, negative: string) => ({
  traits: { physical, social: 7, mental: 6 },
  abilities,
  negatives: [{ name: negative, category: 'physical', count: 1 }],
  health: 3,
});

export const traitChallenge: Scene = {
  ruleset: 'trait-challenge',
  tournament: 'Midwinter court',
  characters: {
    isolde: {
      name: 'Isolde Crane',
      player: 'Oriel',
      faction: 'The Gallery',
      sheet: sheet(11, { brawl: 3, dodge: 1 }, 'Clumsy'),
    },
    rook: {
      name: 'Deacon Rook',
      player: 'Tam',
      faction: 'The Undercroft',
      sheet: sheet(9, { melee: 2, dodge: 2 }, 'Lethargic'),
    },
    vesper: {
      name: 'Vesper Nine',
      player: 'Wren',
      faction: 'The Undercroft',
      sheet: sheet(10, { brawl: 2, dodge: 3 }, 'Delicate'),
    },
  },
  challenges: [
    { from: 'isolde', to: 'vesper' },
    { from: 'rook', to: 'vesper', accepted: true },
  ],
  fights: [
    {
      title: 'Words in the wine cellar',
      daysAgo: 5,
      between: ['isolde', 'rook'],
      actions: [
        isolde('Isolde sets down her glass and backhands him into the racks.', { challenge: 31 }, { chance: 62 }),
        rook(
          'The Deacon draws the blade from his cane in one motion.',
          { challenge: 47 },
          { chance: 52, result: 'success' },
        ),
        isolde('She grabs for his collar and gets a fistful of cobweb.', { challenge: 88 }, { result: 'failure' }),
        rook('A neat cut, just above the glove.', { challenge: 15 }, { chance: 42, result: 'success' }),
        isolde('She answers with a magnum of something older than he is.', { challenge: 60 }),
        rook('He slips in the wine.', { challenge: 73 }),
        isolde('"You were saying, about my sire?"', { challenge: 8 }),
      ],
      dispute: {
        from: 'isolde',
        action: 2,
        reason: 'I won, but I am carrying a wound that I should not have: his chance was 42 in the next round.',
        outcome: { by: 'correcting', reason: 'Two traits fewer and one dot more give 42, so the 47 fails.' },
      },
    },
  ],
};
