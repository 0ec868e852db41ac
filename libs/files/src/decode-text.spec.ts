import iconv from 'iconv-lite';
import { decodeText } from './decode-text';

const WESTERN = 'Zoë’s café — Renée parries, naïvely.\r\n';

describe('decodeText', () => {
  it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with and without a byte order mark', (encoding) => {
    for (const addBOM of [true, false]) {
      expect(decodeText(iconv.encode(WESTERN, encoding, { addBOM }))).toEqual({ text: WESTERN, encoding });
    }
  });

  it.each([
    ['windows-1252', WESTERN],
    ['windows-1252', 'name: Zoë'],
    ['windows-1252', '[CHAT] §7[RP] §fMira§7: §e*waits*'],
    ['windows-1250', 'Michał uderza mieczem, a książę się cofa.'],
    ['macintosh', 'Renée et Hélène se battent à côté du château.'],
    ['windows-1251', '[21:14] <Keeper> Мост стонет под вами, и тролль поднимает свою дубину.'],
    ['gb18030', '[21:14] <Keeper> 桥在你的脚下发出声音，我们现在开始这一场战斗。'],
    ['shift_jis', '[21:14] <Keeper> 橋がきしんでいます。これから戦いを始めましょう。'],
  ])('recognises %s in %j', (encoding, text) => {
    expect(decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding });
  });

  it('reads a log whose speakers used different encodings', () => {
    const bytes = Buffer.concat([Buffer.from('<a> touché\n'), iconv.encode('<b> olé\n', 'windows-1252')]);
    expect(decodeText(bytes)).toEqual({ text: '<a> touché\n<b> olé\n', encoding: 'utf-8 and windows-1252' });
  });

  it('keeps to UTF-8 when a line was cut inside a character', () => {
    expect(decodeText(Buffer.from('Мост стонет').subarray(0, -1)).text).toBe('Мост стоне\uFFFD');
  });

  it('takes a named encoding over its guess, and refuses an unknown one', () => {
    expect(decodeText(iconv.encode('Я', 'koi8-r'), 'KOI8-R')).toEqual({ text: 'Я', encoding: 'koi8-r' });
    expect(() => decodeText(Buffer.from('a'), 'klingon')).toThrow('"klingon" is not a known encoding');
  });

  it('reads an empty file', () => {
    expect(decodeText(new Uint8Array())).toEqual({ text: '', encoding: 'utf-8' });
  });
});
