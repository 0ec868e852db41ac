import { gunzipSync } from 'node:zlib';
import { Refusal } from '#refusal';

export const MAX_LOG_BYTES = 50 * 1024 * 1024;

export function tooLarge(): Refusal {
  return new Refusal('too-large', 'The log is over 50 MB unpacked. Cut it down to the days around the fight.');
}

/** Unpacks a gzipped log and passes any other through. Inflating stops at the limit, whatever the archive claims. */
export function unpack(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_LOG_BYTES) throw tooLarge();
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_LOG_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw new Refusal('invalid', 'The gzip archive is damaged or cut short.');
  }
}
