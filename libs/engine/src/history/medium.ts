import { LIMITS } from '../limits';

/** Where a line is to be said: how much fits there, and how that is counted. */
export interface Medium {
  readonly most: number;
  /** Of plain text, once the medium has escaped or encoded it. */
  readonly sizeOf: (text: string) => number;
}

export const ELLIPSIS = '…';
const utf8 = new TextEncoder();

export const inBytes = (most: number): Medium => ({ most, sizeOf: (text) => utf8.encode(text).length });

export const ANY_MEDIUM = inBytes(LIMITS.chatLineBytes);

/** A quotation goes whole or not at all: left open, it would turn the next one inside out. */
const UNBROKEN = /"[^"]*"|./gsu;

/** As much of the start as fits. */
export function cutTo(text: string, { most, sizeOf }: Medium): string {
  if (sizeOf(text) <= most) return text;
  let room = most - sizeOf(ELLIPSIS);
  for (const { 0: piece, index } of text.matchAll(UNBROKEN)) {
    room -= sizeOf(piece);
    if (room < 0) return text.slice(0, index) + ELLIPSIS;
  }
  return text;
}
