import fc from 'fast-check';
import { isNear, isVisible, looksSame, searchable } from './sameness';

it.each([
  ['O’Dorn', "o'dorn"],
  ['OʼDorn', 'O´Dorn'],
  ['Jo–Anne', 'Jo-Anne'],
  ['Jo\u00a0 Anne', 'Jo Anne'],
  ['Ash\u200b', 'A\u00adsh'],
  ['Zoe\u0308', 'ZOË'],
  ['\u0410sh', 'Ash'],
  ['Ａｓｈ', '𝐀𝐬𝐡'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
])('takes %j and %j for the same', (a, b) => {
  expect([looksSame(a, b), isNear(a, b)]).toEqual([true, true]);
});

it.each([
  ['Jo Anne', 'Joanne'],
  ['Jo_Anne', 'Jo-Anne'],
  ['Søren', 'Soren'],
  ['Łucja', 'Lucja'],
  ['O’Dorn', 'Odorn'],
  ['St. Æthel', 'St Aethel'],
])('takes %j and %j for near', (a, b) => {
  expect([looksSame(a, b), isNear(a, b)]).toEqual([false, true]);
});

it.each([
  ['Ash', 'Asha'],
  ['Unit 1.5', 'Unit 15'],
  ['_', '-'],
  ['カイ', 'ガイ'],
  ['राम', 'रमा'],
  ['🐺', '🦊'],
])('tells %j from %j', (a, b) => {
  expect(isNear(a, b)).toBe(false);
});

it('sees nothing in fillers, joiners and lone accents', () => {
  const names = ['\u200b', '\u3164', '\u2800 \u200d', '\u0301', '\ufe0f', '?', '🐺', '\u200b影'];
  expect(names.filter(isVisible)).toEqual(['?', '🐺', '\u200b影']);
});

it('is not moved by how text is composed, or by what cannot be seen', () => {
  const spellings = (name: string) => [name.normalize('NFD'), name.normalize('NFC'), `\u200b${name}\u2060`];
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (name) =>
      spellings(name).every((other) => looksSame(name, other) && searchable(name) === searchable(other)),
    ),
    { seed: 1, numRuns: 500 },
  );
});
