import { errorInWords, fieldInWords } from './field-labels';

it.each([
  ['combatants[0].sheet.level', 'Combatant 1, Sheet, Level'],
  ['combatants[1].sheet.items[2].amount', 'Bo, Sheet, Item 3, Amount'],
  ['combatant.sheet.startHp', 'Latecomer, Sheet, Start HP'],
  ['playedAt', 'When it ended'],
  ['rolls.hit', 'Dice as rolled, Hit'],
  ['reason', 'What went wrong?'],
  ['constructor', 'Constructor'],
])('calls %s "%s"', (path, words) =>
  expect(fieldInWords(path, { 'combatants[1]': 'Bo', reason: 'What went wrong?' })).toBe(words),
);

it.each([
  [
    { errors: [{ field: 'playedAt', message: 'It is ahead.' }] },
    'playedAt: It is ahead.',
    'When it ended: It is ahead.',
  ],
  [{ errors: [{ field: 'startsAt', message: 'startsAt is required.' }] }, '', 'Starts at is required.'],
  [{ errors: [{ field: '', message: 'It is too long.' }] }, '', 'It is too long.'],
  [{ field: 'owner' }, 'owner is no member.', 'Player is no member.'],
  [{ field: 'actor' }, 'You may not.', 'You may not.'],
  [undefined, 'No answer.', 'No answer.'],
])('words the problem %j', (problem, detail, words) =>
  expect(errorInWords(Object.assign(new Error(detail), { problem }))).toBe(words),
);
