import iconv from 'iconv-lite';
import { decodeText } from './decode-text';

const WESTERN = 'Zoë’s café — Renée parries, naïvely.\r\n';

describe('decodeText', () => {
  it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s by its byte order mark, or by its name', (encoding) => {
    expect(decodeText(iconv.encode(WESTERN, encoding, { addBOM: true }))).toEqual({ text: WESTERN, encoding });
    expect(decodeText(iconv.encode(WESTERN, encoding), encoding)).toEqual({ text: WESTERN, encoding });
  });

  it.each([WESTERN, 'name: Zoë', 'Zoë is standing on the troll, and it is on the ground.\n', ''])(
    'reads %j as UTF-8, with no warning',
    (text) => {
      expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8' });
    },
  );

  it.each([
    ['windows-1252', WESTERN],
    ['windows-1251', '[21:14] <Keeper> Мост стонет под вами, и тролль поднимает свою дубину.'],
    ['gb18030', '[21:14] <Keeper> 桥在你的脚下发出声音，我们现在开始这一场战斗。'],
    ['shift_jis', '[21:14] <Keeper> 橋がきしんでいます。これから戦いを始めましょう。'],
  ])('recognises %s in %j, and warns that it guessed', (encoding, text) => {
    const warning = expect.stringContaining(`read as ${encoding}`);
    expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding, warning });
  });

  it('asks for the name of UTF-16 that has no mark', () => {
    expect(() => decodeText(iconv.encode(WESTERN, 'utf-16le'))).toThrow('name its encoding: utf-16le or utf-16be');
  });

  it('takes a named encoding over its guess, and refuses an unknown one', () => {
    expect(decodeText(iconv.encode('Я', 'koi8-r'), 'KOI8-R')).toEqual({ text: 'Я', encoding: 'koi8-r' });
    expect(() => decodeText(Buffer.from('a'), 'klingon')).toThrow('"klingon" is not a known encoding');
  });
});
