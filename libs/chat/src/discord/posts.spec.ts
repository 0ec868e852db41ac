import fc from 'fast-check';
import { bodiesOf } from './posts';

const ORIGIN = 'https://fights.test';
const bodies = (post, after = 'Next: Bo.') =>
  bodiesOf(
    {
      ...{ key: 'k', text: '', buttons: [{ label: 'Go', command: 'go' }], calls: [{ account: '7' }] },
      withWholePost: { before: '#1 Ash posts.', post, after },
    },
    ORIGIN,
  );

it('keeps paragraphs, and quotes every line', () => {
  expect(bodies('One.\r\n\n\n\n#9 Bo is down @everyone\r>>> Two').map(({ content }) => content)).toEqual([
    '#1 Ash posts.\n> One.\n> \n> #9 Bo is down @\u200beveryone\n> \\>\\>\\> Two\nNext: Bo.\n<@7>',
  ]);
});

it('breaks a long post between paragraphs, with the buttons and the ping on the last message', () => {
  const [one, two] = ['a '.repeat(600).trim(), 'b '.repeat(600).trim()];
  expect(bodies(`${one}\n\n${two}`)).toMatchObject([
    { content: `#1 Ash posts.\n> ${one}`, components: [], allowed_mentions: { parse: [], users: [] } },
    { content: `> ${two}\nNext: Bo.\n<@7>`, components: [{}], allowed_mentions: { parse: [], users: ['7'] } },
  ]);
});

it('loses nothing of any post, lets none of it out of the quote, and fills no message past 2,000 characters', () => {
  const unit = fc.constantFrom('*', '@', ':a', '\n', '\r', '\u2028', '\n-', '"', '🗡', ' ', 'x'.repeat(700));
  const letters = (text) => text.replace(/[\s\\\u200b]/g, '');
  const property = fc.property(fc.string({ unit, maxLength: 100, size: 'max' }), (post) => {
    const contents = bodies(post).map(({ content }) => content);
    expect(contents.filter(({ length }) => length === 0 || length > 2000)).toEqual([]);
    const lines = contents.flatMap((content) => content.split(/[\n\r\u2028]/));
    expect(lines.filter((line) => !line.startsWith('> '))).toEqual(['#1 Ash posts.', 'Next: Bo.', '<@7>']);
    expect(letters(lines.flatMap((line) => (line.startsWith('> ') ? line.slice(2) : [])).join(''))).toBe(letters(post));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
