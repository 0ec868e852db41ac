import { readDocument } from './read-document';

const read = (text, encoding = 'utf8') => readDocument(Buffer.from(text, encoding));
const fight = { title: 'Zoë: // a duel', actions: [{ type: 'post' }] };
const json = JSON.stringify(fight, null, '\t');
const yaml = 'title: "Zoë: // a duel"\nactions:\n  - type: post\n';

describe('a document', () => {
  it.each([
    ['JSON with a BOM', `\ufeff${json}`],
    ['JSON in UTF-16', `\ufeff${json}`, 'utf16le'],
    ['JSON with a comment and a trailing comma', `// a note\n${json.replace(/\n}$/, ',\n}')}`],
    ['JSON in a code fence', `\`\`\`json\n${json}\n\`\`\`\n`],
    ['YAML with CRLF', yaml.replaceAll('\n', '\r\n')],
    ['YAML in Windows-1252', yaml, 'latin1'],
    ['YAML copied from a web page', yaml.replace('  - type: ', '\u00a0\u00a0-\u00a0type:\u00a0')],
  ])('reads the same as %s', (_name, text, encoding = 'utf8') => {
    expect(read(text, encoding)).toEqual(fight);
  });

  it('keeps what YAML would take for a number as it was typed', () => {
    expect(read('id: 007\nhit: 00\nside:')).toEqual({ id: '007', hit: '00', side: null });
  });

  it("keeps a player's aside in a post", () => {
    expect(read('text: |-\n  swings\n  // sorry, lag\n')).toEqual({ text: 'swings\n// sorry, lag' });
  });

  it.each([
    [' \n', /empty/],
    ['title: a\nactions:\n\t- type: post', /Line 3/],
    ['title: a\ntitle: b', /Line 2/],
  ])('is refused with its cause: %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
