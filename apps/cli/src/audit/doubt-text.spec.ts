import type { AskedDoubt } from '#engine';
import { doubtLines } from './doubt-text';

const doubt = (action: number, label: string): AskedDoubt => ({
  id: 'figure',
  question: 'Whose is the 9?',
  action,
  rule: 'test.attack',
  message: `Slip ${action}.`,
  choices: [
    { answer: 'assumed', label, breach: true },
    { answer: 'otherwise', label: 'Nobody', breach: false },
  ],
});

it('asks once a question on which several doubts rest', () => {
  expect(doubtLines([doubt(2, 'Ash'), doubt(3, 'Bo')])).toEqual([
    'Actions 2, 3: Whose is the 9?',
    '  If "Ash", in action 2: Slip 2.',
    '  If "Bo", in action 3: Slip 3.',
    '  Under any other answer, each of these doubts falls away.',
  ]);
});
