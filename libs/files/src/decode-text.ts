import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError, quoted } from '#engine';

export interface DecodedText {
  /** Without its byte order mark. Line endings are left as they were. */
  text: string;
  encoding: string;
  /** For the user, when the file was taken for something other than Unicode. */
  warning?: string;
}

/** Decodes a text file, in the named encoding or else in the likeliest one. What cannot be is an `InputError`. */
export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  // chardet takes UTF-8 prose with few accents for ISO-8859-1, and needs a fifth of a second a megabyte.
  const encoding = String(named ?? (isUtf8(bytes) ? 'utf-8' : detect(bytes))).toLowerCase();
  if (!iconv.encodingExists(encoding)) {
    const others = 'utf-8, utf-16le, windows-1252, windows-1251 or gb18030';
    throw InputError.at([], `${quoted(encoding)} is not a known encoding. Try ${others}.`);
  }
  const text = iconv.decode(bytes, encoding);
  // A crash can leave a block of zero bytes in a real log, so only scattered ones mark a binary file.
  if (text.slice(0, 4096).split(/\0+/).length > 5) {
    const remedy = 'Save it as UTF-8, or name its encoding: utf-16le or utf-16be.';
    throw InputError.at([], `This is not a text file, unless it is UTF-16 with no byte order mark. ${remedy}`);
  }
  if (named !== undefined || encoding.startsWith('utf')) return { text, encoding };
  const warning = `The file was read as ${encoding}, which is a guess. If letters look wrong, name another encoding.`;
  return { text, encoding, warning };
}
