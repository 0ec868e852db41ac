import fc from 'fast-check';
import { asContent, bodyOf, DISCORD } from './messages';

const ORIGIN = 'https://fights.test';

it.each([
  ['*[x](http://a.test)*', '\\*\\[x\\](http\\://a.test)\\*'],
  ['@everyone <@1> <#2> <t:3> :skull:', '@\u200beveryone \\<@\u200b1\\> \\<#2\\> \\<t\\:3\\> \\:skull:'],
  ['a\n# big\n -# small\n> quoted\n1. first\n- item', 'a\n\\# big\n \\-# small\n\\> quoted\n1\\. first\n\\- item'],
  ['||x|| `y` ~~z~~ \\*', '\\|\\|x\\|\\| \\`y\\` \\~\\~z\\~\\~ \\\\\\*'],
  ['a\r# b\u202e', 'a # b '],
  ['#3 Ash hits Bo: 40 + 2 - 1.', '#3 Ash hits Bo: 40 + 2 - 1.'],
  [`See ${ORIGIN}/fights/a_b#share=c_d.`, `See ${ORIGIN}/fights/a_b#share=c_d.`],
  [`${ORIGIN}.evil.test/x_y`, 'https\\://fights.test.evil.test/x\\_y'],
])('%j stays text', (text, content) => {
  expect(asContent(text, ORIGIN)).toBe(content);
});

it('whatever fits the medium arrives whole, and nothing is ever over 2,000 characters', () => {
  const unit = fc.constantFrom('*', '@', ':a', '\n-', '\n1.', '\n#', 'a', '🗡', '\\', `${ORIGIN}/`, ' ');
  const calls = Array.from({ length: 30 }, (_, index) => ({ account: `184467440737095516${10 + index}` }));
  const property = fc.property(fc.string({ unit, maxLength: 1500, size: 'max' }), (text) => {
    const { content } = bodyOf({ text, calls }, ORIGIN);
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content.includes('…')).toBe(DISCORD.sizeOf(text) > DISCORD.most);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
