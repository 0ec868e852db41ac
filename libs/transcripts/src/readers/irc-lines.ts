import type { Untimed } from './ledger';
import { TIME } from './stamps';

/* eslint-disable no-control-regex -- IRC's formatting codes are control characters. */
const FORMATTING = /\x03(?:\d\d?(?:,\d\d?)?)?|\x04(?:[\da-f]{6}(?:,[\da-f]{6})?)?|[\x01\x02\x0f\x11\x16\x1d-\x1f]/gi;
/* eslint-enable no-control-regex */

export const stripFormatting = (text: string): string => text.replace(FORMATTING, '');

/** The digits of a colour code stay behind when a paste loses its control byte. */
const LOST_COLOUR = String.raw`(?<lostColour>\d\d?(?:,\d\d?)?)?`;
const DATE = String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\p{L}{3,5}\.? {1,2}\d\d?|\d\d? \p{L}{3,5})`;
const STAMP = String.raw`(?:${DATE}(?:T|,? |\] \[))?${TIME}(?:Z| ?[+-]\d\d:?\d\d| UTC| GMT)?`;
const STAMPED = new RegExp(
  String.raw`^ ?(?:${LOST_COLOUR}[[(](?<inner>${STAMP})[\])]|(?<bare>${STAMP}))(?<gap>\s|$|(?=[<*]))`,
  'u',
);

export interface IrcLine {
  stamp: string | undefined;
  isBracketed: boolean;
  hasLostColour: boolean;
  /** WeeChat's layout: the stamp, a tab, the nick or a marker, a tab, the text. */
  isColumns: boolean;
  body: string;
}

export function splitStamp(text: string): IrcLine {
  const match = STAMPED.exec(text);
  const { inner, bare, lostColour, gap } = match?.groups ?? {};
  const body = text.slice(match?.[0].length);
  return {
    stamp: inner ?? bare,
    isBracketed: inner !== undefined,
    hasLostColour: lostColour !== undefined,
    isColumns: gap === '\t' && body.includes('\t'),
    body,
  };
}

const SPEECH = /^\s{0,20}<\s{0,20}([^\s<>]{1,100}(?: [^\s<>]{1,30}){0,3})\s{0,20}>(?::?\s|$)/;
const NOTICE = /^-([^\s:/(]{1,40})(?:[:/(]\S{1,100})?-\s/;
const STATUS_MARK = /^\s{0,20}(?:\*\*\*|-!-|-->|<--|---|--|=!=|-=-|===|[→←⇐])\s/;
/** Quassel, Textual and IRCCloud have their own marks for an emote. */
const STAR = /^\s{0,20}(?:\*|-\*-|•|—)\s/;
const COLUMN_NOTICE = /^(?:Pv)?Notice(?::\S{1,3})?\((\S{1,40}?)(?: [^)]{1,200})?\)(?: -> \S{1,64})?: /;
const RENAME =
  /^(?:(\S{1,64}) (?:is now known as|changed nick to|is nu bekend als|heißt jetzt)|You(?:'re| are) now known as|Your nick is now) (\S{1,64})$/;

/** mIRC and HexChat begin emotes and status lines alike, so these are told apart by their wording. */
const STATUS_WORDING = new RegExp(
  `^(?:${[
    String.raw`\S{1,64} (?:\(\S{1,200}\) )?has (?:joined|left)(?: [#&]\S| \(|$)`,
    String.raw`\S{1,64} (?:\(\S{1,200}\) )?(?:has quit(?: IRC)?|Quit)(?: \(|$)`,
    String.raw`\S{1,64} (?:sets (?:mode|ban|channel|quiet)|changes topic to|has changed the topic|was kicked (?:by|from))`,
    String.raw`\S{1,64} (?:has kicked \S{1,64} from [#&]|(?:gives|removes) (?:channel|voice|ban))`,
    String.raw`(?:Joins|Parts|Quits): |\*\*\* `,
    String.raw`(?:Now talking (?:in|on)|Topic (?:is|for)|Set by|Rejoined channel|Attempting to rejoin|Retrieving [#&])`,
    String.raw`(?:Disconnected|Connecting to|Connect retry|Unable to connect|You were kicked|You have left|Channel [#&])`,
  ].join('|')})`,
);

export const isStarredStatus = (body: string): boolean => {
  const text = body.replace(STAR, '');
  return text !== body && (STATUS_WORDING.test(text) || RENAME.test(text));
};

/** What a line says after its stamp, if it has a shape that an IRC client writes. */
export function readBody(body: string, starIsAlwaysEmote: boolean): Untimed | undefined {
  const speech = SPEECH.exec(body) ?? (STAR.test(body) ? null : NOTICE.exec(body));
  if (STATUS_MARK.test(body)) return noticeOrStatus(body.replace(STATUS_MARK, ''));
  if (speech?.[1]) return { speaker: bareNick(speech[1]), kind: 'say', text: body.slice(speech[0].length) };
  if (!STAR.test(body)) return undefined;
  const text = body.replace(STAR, '').trim();
  return !starIsAlwaysEmote && isStarredStatus(body) ? status(text) : emote(text);
}

export function readColumns(body: string): Untimed {
  const tab = body.indexOf('\t');
  const [prefix, text] = [body.slice(0, tab).trim(), body.slice(tab + 1)];
  if (prefix === '*') return emote(text);
  if (prefix === '' || STATUS_MARK.test(`${prefix} `)) return noticeOrStatus(text);
  return { speaker: bareNick(prefix.replace(/^<(.+)>$/, '$1')), kind: 'say', text };
}

function emote(text: string): Untimed {
  const nick = /^[^\s'’]*/.exec(text)?.[0] ?? '';
  return { speaker: bareNick(nick) || null, kind: 'emote', text: text.slice(nick.length) };
}

/** WeeChat prints a notice, which is how many dice bots answer, among its status lines. */
function noticeOrStatus(text: string): Untimed {
  const [prefix, nick] = COLUMN_NOTICE.exec(text) ?? [];
  return prefix && nick ? { speaker: bareNick(nick), kind: 'say', text: text.slice(prefix.length) } : status(text);
}

function status(line: string): Untimed {
  const text = line.trim();
  const [, oldNick, newNick] = RENAME.exec(text) ?? [];
  if (!newNick) return { speaker: null, kind: 'status', text };
  return { speaker: oldNick ? bareNick(oldNick) : null, kind: 'status', text, renamedTo: bareNick(newNick) };
}

/** Without its rank, its host mask, or the digits of a lost colour code: a nick cannot begin with a digit. */
function bareNick(nick: string): string {
  return nick.replace(/^(?:\d\d(?=[~&@%+])|0\d(?=\D))?[~&@%+]{0,3}/, '').replace(/!.{0,200}$/, '');
}
