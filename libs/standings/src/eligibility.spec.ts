import { signaturesOf } from './duplicates';
import { eligibilityOf } from './eligibility';

const ash = { name: 'Ash', side: 'a', character: 'ash', owner: 'one', faction: null };
const bo = { name: 'Bo', side: 'b', character: 'bo', owner: 'two', faction: null };
const cy = { name: 'Cy', side: 'a', character: 'cy', owner: 'one', faction: null };
const duel = {
  kind: 'pvp',
  entrants: [ash, bo],
  finished: true,
  winner: 'a',
  annulled: false,
  disputed: false,
  likelyDuplicate: false,
};

describe('eligibility', () => {
  it.each([
    ['counted', 'a duel', {}],
    ['counted', 'a draw', { winner: null }],
    ['counted', 'characters with no owner', { entrants: [ash, bo].map((each) => ({ ...each, owner: null })) }],
    ['counted', "one player's characters side by side", { entrants: [ash, bo, cy] }],
    ['same-owner', "one player's characters opposed", { entrants: [ash, bo, { ...cy, side: 'b' }] }],
    ['unregistered', 'a guest', { entrants: [ash, { ...bo, character: null }] }],
    ['no-opponent', 'one side alone', { entrants: [ash, cy] }],
    ['not-pvp', 'a spar', { kind: 'sparring' }],
    ['not-pvp', 'a disputed spar', { kind: 'sparring', disputed: true }],
    ['unfinished', 'a fight in progress', { finished: false, winner: null }],
    ['annulled', 'an annulled fight', { annulled: true }],
    ['disputed', 'an open dispute', { disputed: true }],
    ['likely-duplicate', 'a second copy', { likelyDuplicate: true }],
  ])('is %s for %s', (code, _, change) => {
    expect(eligibilityOf({ ...duel, ...change }).code).toBe(code);
  });

  it('names who stands in the way', () => {
    const { reason } = eligibilityOf({ ...duel, entrants: [ash, { ...bo, owner: 'one' }] });
    expect(reason).toBe('Ash and Bo have the same owner.');
  });
});

describe('likely duplicates', () => {
  const faces = Array.from({ length: 24 }, (_, index) => (index * 37) % 100);
  const long = { characters: ['ash', 'bo'], faces, statedTime: null };
  const alike = (a, b) => signaturesOf(a).some((signature) => signaturesOf(b).includes(signature));

  it.each([
    [true, 'the same dice under another date', { statedTime: 5, characters: ['bo', 'ash'] }],
    [true, 'a typing slip', { faces: faces.with(2, 99) }],
    [true, 'a log that lacks its end', { faces: faces.slice(0, 18) }],
    [false, 'other dice', { faces: faces.toReversed() }],
    [false, 'other characters', { characters: ['ash', 'cy'] }],
  ])('is %s of %s', (expected, _, change) => {
    expect(alike(long, { ...long, ...change })).toBe(expected);
  });

  it('needs the same stated time when there are hardly any dice', () => {
    const short = { ...long, faces: [50, 20] };
    expect(alike(short, short)).toBe(false);
    expect(alike({ ...short, statedTime: 1 }, { ...short, statedTime: 2 })).toBe(false);
    expect(alike({ ...short, statedTime: 1 }, { ...short, statedTime: 1 })).toBe(true);
  });
});
