import {
  couldBeAName,
  DICE_TAG,
  introducedName,
  leadingName,
  openingName,
  repeated,
  withoutTags,
} from './known-speakers';
import type { Ledger, Untimed } from './ledger';
import { TIME } from './stamps';

const STAMP = String.raw`(?:\d{1,4}[/.-]\d\d?[/.-]\d{1,4}(?:T|,? {1,2}))?${TIME}`;
/** The viewer's stamp is in square brackets. Other `Name: text` logs have round ones or none. */
export const SECOND_LIFE_STAMP = new RegExp(
  String.raw`^\s?(?:[\[(]|(?=${STAMP} (?:- )?[^:]{1,64}: ))(${STAMP})(?: (?:SLT|P[SD]T|UTC|GMT))?(?:[\])]|(?: -)?(?= ))(\s{1,2}|$|(?<=\]))`,
);

const SPEECH = /^(?:IM: )?(.{1,100}?):(?: |$)/;
const WITH_USERNAME = /^(.{1,64}?) \(([a-z0-9]{1,31}(?:\.[a-z0-9]{1,31})?|[A-Za-z0-9]{2,31} [A-Z][A-Za-z]{1,30})\)/;
const ENDS_IN_USERNAME = new RegExp(`${WITH_USERNAME.source}$`);
const RANGE = /^(?:shouts|whispers): /;
const SYSTEM_SPEAKERS = new Set(['Second Life', 'Grid']);
const PRESENCE = /^(?:is o(?:n|ff)line\.?$|(?:entered|left) (?:chat range|draw distance|the region))/i;
const MENTION = /\[(@[^[\]]{1,64})\]\(secondlife:\/\/\/app\/agent\/[\w-]{1,36}\/mention\)/g;
/** In the window an emote's prose can hold a colon, so a new name must look like one. */
const LIKE_A_NAME = /^(?:\S+|[^\sa-z]\S*(?: (?:[^\sa-z]\S*|of|the|de|van|von|v[\d.]+)){1,5}|\S+ Resident)$/;

/** Reads both a saved `chat.txt` and text copied from the chat window. */
export function readSecondLife(ledger: Ledger): void {
  const isWindow = ledger.format === 'second-life-window';
  ledger.settleDateOrder(stampsIn(ledger.lines));
  const hasStamps = ledger.lines.some((text) => SECOND_LIFE_STAMP.test(text));
  const known = speakersIn(hasStamps ? stampedBodiesIn(ledger.lines) : ledger.lines, isWindow);
  // Old viewers saved what the window showed: an emote with the name in place of the command, and "NAME shouts:".
  const isAsShown = !ledger.lines.some((text) => text.includes(': /me'));

  ledger.eachLine((text, line) => {
    const stamp = SECOND_LIFE_STAMP.exec(ledger.lines[line - 1] ?? '');
    // A saved file indents each further row of a message, so a row that imitates an entry stays a row.
    if (text.startsWith(' ') && !isWindow && ledger.current) return ledger.extend(line, text.slice(1));
    const body = bodyOf(text.slice(stamp?.[0].length), isWindow).replace(MENTION, '$1');
    if (!stamp) {
      if (isWindow && hasStamps) return ledger.extend(line, text);
      const isEntry = !hasStamps ? SPEECH.test(body) || leadingName(body, known) : plainSpeaker(body);
      if (!isEntry && ledger.lines[line - 2]?.trim() === '') return ledger.extend(line, text);
      if (!isEntry)
        return ledger.unread(line, 'It has no stamp or speaker, and is not indented as a further row.', text);
    }
    const entry = isWindow
      ? windowEntry(body, known)
      : (isAsShown && shownEntry(body, known)) || savedEntry(body, known);
    ledger.message(line, { time: ledger.clock.read(stamp?.[1]), ...entry });
  });
}

/** A match takes several times the memory of its line, so none is kept. */
function* stampsIn(lines: readonly string[]) {
  for (const [index, text] of lines.entries()) {
    const stamp = SECOND_LIFE_STAMP.exec(text)?.[1];
    if (stamp) yield { line: index + 1, stamp };
  }
}

const stampedBodiesIn = (lines: readonly string[]): string[] =>
  lines.filter((text) => SECOND_LIFE_STAMP.test(text)).map((text) => text.replace(SECOND_LIFE_STAMP, ''));

/** A saved file has no channel tags, and an object's name may well begin with a bracket. */
const bodyOf = (text: string, isWindow: boolean): string =>
  isWindow && !DICE_TAG.test(text) ? withoutTags(text) : text;

function speakersIn(lines: readonly string[], isWindow: boolean): Set<string> {
  const bodies = lines.map((text) => bodyOf(text, isWindow));
  const known = new Set(bodies.flatMap((body) => plainSpeaker(body) ?? []));
  if (!isWindow) return known;
  // An object's name looks like nothing in particular, but it comes back, and it names those who only emote.
  const heads = repeated(bodies.flatMap((body) => SPEECH.exec(body)?.[1] ?? [])).filter(couldBeAName);
  const objects = heads.filter((head) => !/ (?:says|shouts|whispers|roll(?:s|ed)\b.*)$/.test(head));
  const rollers = bodies.flatMap((body) => introducedName(body.replace(SPEECH, '')) ?? []);
  // "Kit" from a HUD must not cut the name of a "Kit Marlow" who only emotes.
  const longer = new Set(bodies.flatMap((body) => (openingName(body) ?? '').split(' ').slice(0, -1).slice(0, 1)));
  return new Set([...known, ...objects, ...rollers.filter((name) => !longer.has(name))]);
}

function plainSpeaker(body: string): string | undefined {
  const name = SPEECH.exec(body)?.[1]?.replace(/ (?:shouts|whispers)$/, '');
  if (name === undefined) return undefined;
  return LIKE_A_NAME.test(name) || ENDS_IN_USERNAME.test(name) ? name : undefined;
}

/** An entry in which what stands before the first colon is more than its speaker's name. */
function shownEntry(body: string, known: ReadonlySet<string>): Untimed | undefined {
  const name = leadingName(body, known);
  const rest = body.slice(name?.length);
  if (!name || !rest.startsWith(' ')) return undefined;
  if (RANGE.test(rest.slice(1))) return spoken(name, rest.slice(1));
  // One word more may be an object that is named after its owner.
  return /^ \p{Ll}[^\s:]{0,40} /u.test(rest) ? spoken(name, `/me${rest}`) : undefined;
}

function savedEntry(body: string, known: ReadonlySet<string>): Untimed {
  const [prefix, name] = SPEECH.exec(body) ?? [];
  if (prefix && name && couldBeAName(name)) return spoken(name, body.slice(prefix.length));
  const actor = leadingName(body, known);
  return actor ? spoken(actor, `/me${body.slice(actor.length)}`) : { speaker: null, kind: 'status', text: body };
}

function windowEntry(body: string, known: ReadonlySet<string>): Untimed {
  if (DICE_TAG.test(body)) return { speaker: null, kind: 'status', text: body };
  const withUsername = WITH_USERNAME.exec(body)?.[0];
  const seen = leadingName(body, known);
  const isOwnUsername = withUsername && !withUsername.includes(': ') && withUsername.split(' ').length <= 6;
  const name = isOwnUsername ? withUsername : (seen ?? plainSpeaker(body) ?? unseenName(body));
  if (!name) return savedEntry(body, known);
  const rest = body.slice(name.length);
  if (rest.startsWith(':')) return spoken(name, rest.slice(1).trimStart());
  return spoken(name, RANGE.test(rest.slice(1)) ? rest.slice(1) : `/me${rest}`);
}

/** Someone who only ever emotes: an account's name is two words, the second with a capital. */
function unseenName(body: string): string | undefined {
  if (/^[^:]{0,40}(?:HUD|[Dd]ice|[Rr]oller)[^:]{0,20}: /.test(body)) return undefined;
  return openingName(body) ?? /^[\p{L}\d]{2,31} \p{Lu}[\p{L}\d]{1,30}(?=['’]s | \p{Ll}|$)/u.exec(body)?.[0];
}

function spoken(name: string, said: string): Untimed {
  if (SYSTEM_SPEAKERS.has(name)) return { speaker: null, kind: 'status', text: said };
  const isEmote = /^\/me(?:[ '’,]|$)/i.test(said);
  const text = isEmote ? said.slice('/me'.length).trimStart() : said.replace(RANGE, '');
  return { ...identify(name), kind: PRESENCE.test(text) ? 'status' : isEmote ? 'emote' : 'say', text };
}

function identify(name: string): Pick<Untimed, 'speaker' | 'account' | 'username'> {
  const [, displayName, username] = ENDS_IN_USERNAME.exec(name) ?? [];
  if (!displayName || !username) return { speaker: name.replaceAll('%3A', ':') };
  const account = username
    .toLowerCase()
    .replace(/ resident$/, '')
    .replace(' ', '.');
  return { speaker: displayName.replaceAll('%3A', ':'), account, username: account };
}
