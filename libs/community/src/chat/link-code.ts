import type { Aggregate, Happened, Keyring } from '#evidence';
import { Refusal } from '#refusal';

export const LINK_CODE_MINUTES = 10;

/** Sixteen letters that nobody mistakes for one another or for a digit. */
const LETTERS = 'BCDFGHJKMNPRTVWX';
const LENGTH = 12;
/** Matches may overlap, since a code may run on from a word: `!linkBCDF…`. */
const LIKE_A_CODE = new RegExp(`(?=((?:[${LETTERS}]{4}[^A-Z]{0,3}){2}[${LETTERS}]{4}))`, 'gi');
const MOST_LOOKED_UP = 10;

export type LinkCodeEvent =
  Happened<'LinkCodeIssued', { member: string; expiresAt: string }> | Happened<'LinkCodeSpent', object>;

/** Null before it is issued, and once it is spent. */
export type LinkCodeState = { readonly member: string; readonly expiresAt: string } | null;

export interface LinkCode {
  readonly code: string;
  readonly expiresAt: string;
}

export const linkCodeAggregate: Aggregate<LinkCodeState, LinkCodeEvent> = {
  initial: () => null,
  evolve: (_state, event) => (event.type === 'LinkCodeIssued' ? event.data : null),
};

/** It follows from the request's id, so that a repeat gets the same code although no event holds it. */
export function linkCodeFor(keyring: Keyring, request: string): string {
  const digits = [...keyring.current.digest('link-code', request).slice(0, LENGTH)];
  const letters = digits.map((digit) => LETTERS.charAt(parseInt(digit, 16))).join('');
  return letters.replace(/.{4}(?=.)/g, '$&-');
}

/** Whatever in a text has the shape of a code. */
export function linkCodesIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(LIKE_A_CODE), ([, code = '']) => code))].slice(0, MOST_LOOKED_UP);
}

/** Under SECRET_KEY, so that whoever reads the store cannot work a code out from its stream's name. */
export function streamOfLinkCode(keyring: Keyring, typed: string): string {
  const letters = typed.toUpperCase().replace(/[^A-Z]/g, '');
  return `linkcode-${keyring.current.digest('link-code-stream', letters).slice(0, 32)}`;
}

export function issueLinkCode(member: string, time: string): LinkCodeEvent[] {
  const expiresAt = new Date(Date.parse(time) + LINK_CODE_MINUTES * 60_000).toISOString();
  return [{ type: 'LinkCodeIssued', data: { member, expiresAt } }];
}

export function memberBehind(code: LinkCodeState, time: string): string {
  if (code && time < code.expiresAt) return code.member;
  throw new Refusal('gone', 'That code is wrong, used or out of date. Get a new one from your account page.');
}
