import { confirmationOf } from './confirm';

const own = { owner: 'moss', character: 'ash' };
const theirs = { owner: 'wren', character: 'bo' };

it.each([
  ['a bystander entered', { openedBy: 'fern', openedByParty: false }, 'not-needed'],
  ['a party entered', {}, 'held'],
  ['a party entered before fights said so', { openedByParty: undefined }, 'unconfirmed'],
  ['its GM joined later', { openedByParty: false }, 'held'],
  ["touches nobody else's character", { cast: [own, {}] }, 'not-needed'],
  ['was vouched for', { isConfirmed: true }, 'confirmed'],
])('a fight that %s', (_, given, expected) => {
  const fight = { openedBy: 'moss', openedByParty: true, isConfirmed: false, cast: [own, theirs] };
  expect(confirmationOf({ ...fight, ...given })).toBe(expected);
});
