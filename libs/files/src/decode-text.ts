import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { guessCodePage, WESTERN } from './guess-code-page';

export interface DecodedText {
  /** Without its byte order mark. Line endings are left as they were. */
  text: string;
  encoding: string;
}

export class UnknownEncodingError extends Error {
  constructor(readonly encoding: string) {
    super(`"${encoding}" is not a known encoding. Try utf-8, utf-16le, windows-1252, windows-1251 or gb18030.`);
    this.name = 'UnknownEncodingError';
  }
}

// UTF-32LE comes first because its mark begins with that of UTF-16LE.
const BYTE_ORDER_MARKS = [
  { encoding: 'utf-32le', mark: [0xff, 0xfe, 0x00, 0x00] },
  { encoding: 'utf-32be', mark: [0x00, 0x00, 0xfe, 0xff] },
  { encoding: 'utf-8', mark: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', mark: [0xff, 0xfe] },
  { encoding: 'utf-16be', mark: [0xfe, 0xff] },
];

const UTF16_SAMPLE_BYTES = 8192;
const LINE_FEED = 0x0a;

/** Decodes a text file as people save them. Naming the encoding overrides the guess, but not a byte order mark. */
export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  if (named !== undefined && !iconv.encodingExists(named)) throw new UnknownEncodingError(named);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = markedEncoding(buffer) ?? named?.toLowerCase() ?? unmarkedUnicode(buffer);
  return encoding === undefined ? decodeLegacy(buffer) : { text: iconv.decode(buffer, encoding), encoding };
}

function markedEncoding(buffer: Buffer): string | undefined {
  return BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, index) => buffer[index] === byte))?.encoding;
}

/** In UTF-16 every space, digit and line end has a zero byte, and always on the same side. */
function unmarkedUnicode(buffer: Buffer): string | undefined {
  const sample = buffer.subarray(0, UTF16_SAMPLE_BYTES);
  const zerosFirst = sample.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const zerosSecond = sample.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  const enough = sample.length / 40;
  if (zerosSecond > enough && zerosSecond > 4 * zerosFirst) return 'utf-16le';
  if (zerosFirst > enough && zerosFirst > 4 * zerosSecond) return 'utf-16be';
  return isUtf8(buffer) ? 'utf-8' : undefined;
}

/** A log can mix encodings, since IRC passes on whatever bytes each speaker sent. */
function decodeLegacy(buffer: Buffer): DecodedText {
  const lines = splitLines(buffer);
  const accented = lines.filter((line) => line.some((byte) => byte >= 0x80));
  const legacy = new Set(accented.filter((line) => !isMostlyUtf8(line)));
  if (legacy.size === 0) return { text: buffer.toString('utf8'), encoding: 'utf-8' };

  const codePage = guessCodePage([...legacy]);
  // Now and then a line of Chinese or Cyrillic is valid UTF-8 by chance. Western text never is.
  const isMixed = legacy.size < accented.length && (codePage === WESTERN || legacy.size < accented.length / 2);
  if (!isMixed) return { text: iconv.decode(buffer, codePage), encoding: codePage };
  const text = lines.map((line) => (legacy.has(line) ? iconv.decode(line, codePage) : line.toString('utf8'))).join('');
  return { text, encoding: `utf-8 and ${codePage}` };
}

/** True also of a UTF-8 line that was cut in the middle of a character. */
function isMostlyUtf8(line: Buffer): boolean {
  if (isUtf8(line)) return true;
  const text = line.toString('utf8');
  const broken = text.match(/\uFFFD/g)?.length ?? 0;
  const whole = text.match(/[\u0080-\uFFFC]/g)?.length ?? 0;
  return whole >= 3 * broken;
}

function splitLines(buffer: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0; start < buffer.length;) {
    const end = buffer.indexOf(LINE_FEED, start) + 1 || buffer.length;
    lines.push(buffer.subarray(start, end));
    start = end;
  }
  return lines;
}
