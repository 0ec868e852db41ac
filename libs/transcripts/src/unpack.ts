import { gunzipSync } from 'node:zlib';
import { Refusal } from '#refusal';

const MEGABYTE = 1024 * 1024;
export const MAX_LOG_BYTES = 50 * MEGABYTE;

export function tooLarge(mostBytes = MAX_LOG_BYTES): Refusal {
  const message = `The log is over ${mostBytes / MEGABYTE} MB unpacked. Cut it down to the days around the fight.`;
  return new Refusal('too-large', message);
}

/** Unpacks a gzipped log and passes any other through. Inflating stops at the limit, whatever the archive claims. */
export function unpack(bytes: Uint8Array, mostBytes = MAX_LOG_BYTES): Uint8Array {
  if (bytes.length > mostBytes) throw tooLarge(mostBytes);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: mostBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(mostBytes);
    throw new Refusal('invalid', 'The gzip archive is damaged or cut short.');
  }
}
