import { couldBeAName, sayOrEmote } from './known-speakers';
import type { Ledger } from './ledger';
import { TIME } from './stamps';

const WHEN = String.raw`(?:[\p{L}'’]{3,12} (?:\p{L}{1,3} ){0,2}|\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? )?${TIME}(?: Uhr)?|\d\d?/\d\d?/\d{4}`;
const DATED = String.raw`\d\d?[/.]\d\d?[/.]\d{4},? ${TIME}`;
export const DISCORD_PASTE_HEADER = new RegExp(String.raw`^(?<name>.{0,80}?)\s?[—–] (?<stamp>${WHEN})\s{0,9}$`, 'u');
export const DISCORD_RUN_TOGETHER = new RegExp(
  String.raw`^(?<name>[^\d\s\[].{0,39}?)(?: - |(?<!\d))(?<stamp>(?:Today|Yesterday) at ${TIME}|(?<= - |[^\s\d])${DATED}|(?<=\S - )\d\d?:\d\d [AP]M)$`,
  'u',
);
const COMPACT = new RegExp(
  String.raw`^\[?(?<stamp>${TIME})\]\s{0,2}(?<bot>(?:BOT|APP)\s{0,2})?(?<name>[^:]{1,40}?)(?<badge> ?\[?(?:BOT|APP)\]?)?\s?:(?: |$)(?<text>.*)`,
  'su',
);
const FOLLOW_UP = new RegExp(String.raw`^\[(${TIME})\]\s{0,9}$`);

/** What the client can put between a name and its time: the bot badge, a server tag, a role icon. */
const BADGE = /^\s{0,9}(?:APP|BOT|OP|Verified (?:App|Bot)|\[[^\]]{1,8}\],?|Role icon, .{1,80})?\s{0,9}$/;
const BOT_BADGE = /\s?(?:APP|BOT)$/;
const FURNITURE =
  /^(?:Image|Expand|Collapse|GIF|NEW|Add Reaction|Attachment file type: \w{1,20}|[\w.-]{1,80}\.(?:txt|png|jpe?g|gif|pdf|mp4|zip)|[\d.]{1,7} (?:[KM]B|bytes)|\p{L}{3,9} \d\d?, \d{4})$/u;
const PIN_NOTICE = /^.{1,80} pinned a message to this channel\. See all (?:the )?(?:pinned messages|pins)\.$/;
const EDITED = / ?\(edited\)$/;

interface Header {
  name: string;
  stamp: string;
  isBot: boolean;
  length: number;
}

/** Text selected and copied in the Discord client. */
export function readDiscordPaste(ledger: Ledger): void {
  const { lines } = ledger;
  // A header takes more memory than its line, so only its place is kept, and it is read again when it is needed.
  const isHeader = new Uint8Array(lines.length).map((_, index) => (headerAt(lines, index) ? 1 : 0));
  const isCompact = !isHeader.includes(1);
  ledger.settleDateOrder(stampsIn(lines, isHeader));
  let answers: string | undefined;

  ledger.eachLine((text, line) => {
    const header = isHeader[line - 1] ? headerAt(lines, line - 1) : undefined;
    if (header) {
      const { name, stamp, isBot, length } = header;
      const who = / pinned a message/.test(name)
        ? { speaker: null, kind: 'status' as const, text: name }
        : { speaker: name, kind: 'say' as const, isBot };
      ledger.message(line, { time: ledger.clock.read(stamp), ...who, ...(answers && { answers }) }, line + length - 1);
      answers = undefined;
      return length;
    }
    const preface = prefaceAt(ledger, line - 1, isHeader);
    if (preface) {
      answers = preface.name;
      ledger.noise(line, preface.reason, line + preface.length - 1);
      return preface.length;
    }
    const broken = isCompact ? brokenRowAt(lines, line - 1) : undefined;
    readRow(ledger, broken ?? text, line, isCompact);
    if (!broken || !ledger.current) return 1;
    ledger.current.lastLine = line + 2;
    return 3;
  });
  for (const message of ledger.messages) if (message.kind === 'say') Object.assign(message, sayOrEmote(message.text));
}

function* stampsIn(lines: readonly string[], isHeader: Uint8Array) {
  for (const index of lines.keys()) {
    const header = isHeader[index] ? headerAt(lines, index) : undefined;
    if (header) yield { line: index + 1, stamp: header.stamp };
  }
}

/** In the compact view a bot's badge breaks its line in three: the stamp, the badge, and the name with the text. */
function brokenRowAt(lines: readonly string[], index: number): string | undefined {
  const [stamp = '', badge = '', rest = ''] = lines.slice(index, index + 3).map((text) => text.trim());
  const row = `${stamp} ${badge} ${rest}`;
  return FOLLOW_UP.test(stamp) && /^(?:BOT|APP)$/.test(badge) && COMPACT.test(row) ? row : undefined;
}

function readRow(ledger: Ledger, row: string, line: number, isCompact: boolean): void {
  const text = row.trimEnd().replace(EDITED, '');
  const compact = isCompact ? COMPACT.exec(text)?.groups : undefined;
  const followUp = FOLLOW_UP.exec(text)?.[1];
  const { speaker = null, isBot } = ledger.current ?? {};

  if (compact?.name && couldBeAName(compact.name)) {
    const time = ledger.clock.read(compact.stamp);
    ledger.message(line, {
      time,
      speaker: compact.name.trim(),
      kind: 'say',
      text: compact.text,
      isBot: Boolean(compact.bot ?? compact.badge),
    });
  } else if (followUp) {
    ledger.message(line, { time: ledger.clock.read(followUp), speaker, kind: 'say', isBot });
  } else if (text === '' || FURNITURE.test(text) || DISCORD_PASTE_HEADER.exec(text)?.groups?.name?.trim() === '') {
    ledger.noise(line, "part of Discord's window");
  } else {
    // A selection usually begins below the first message's header.
    if (!ledger.current) ledger.message(line, { time: null, speaker: null, kind: 'say' });
    ledger.extend(line, text);
  }
  if (ledger.current && text !== row.trimEnd()) ledger.current.edited = true;
}

const headerAt = (lines: readonly string[], index: number): Header | undefined =>
  pinNoticeAt(lines, index) ?? messageHeaderAt(lines, index);

/** The client breaks this notice at each of its links, and ends it like a header. */
function pinNoticeAt(lines: readonly string[], index: number): Header | undefined {
  if (lines[index + 1]?.trim() !== 'pinned') return undefined;
  const rows = lines.slice(index, index + 9).map((text) => text.trim());
  const last = rows.findIndex((text) => DISCORD_PASTE_HEADER.test(text));
  const stamp = DISCORD_PASTE_HEADER.exec(rows[last] ?? '')?.groups?.stamp;
  const name = rows.slice(0, last).join(' ').replace(/ \.$/, '.');
  return stamp && PIN_NOTICE.test(name) ? { name, stamp, isBot: false, length: last + 1 } : undefined;
}

function messageHeaderAt(lines: readonly string[], index: number): Header | undefined {
  const first = lines[index] ?? '';
  const whole = (DISCORD_PASTE_HEADER.exec(first) ?? DISCORD_RUN_TOGETHER.exec(first))?.groups;
  if (whole) {
    const name = whole.name?.replace(/ ?(?:\[[^\]]{1,8}\],? ?)?(?:Role icon, .{1,80})?$/, '').trim() ?? '';
    if (BADGE.test(name) || !whole.stamp) return undefined;
    return { name: name.replace(BOT_BADGE, '') || name, stamp: whole.stamp, isBot: BOT_BADGE.test(name), length: 1 };
  }
  if (first.length > 100 || BADGE.test(first)) return undefined;
  const below = lines.slice(index + 1, index + 6);
  const badges = below.findIndex((text) => !BADGE.test(text));
  const dash = DISCORD_PASTE_HEADER.exec(below[badges] ?? '')?.groups;
  if (!dash?.stamp || !BADGE.test(dash.name ?? '')) return undefined;
  const isBot = [first, ...below.slice(0, badges), dash.name ?? ''].some((text) => BOT_BADGE.test(text.trim()));
  return { name: first.trim().replace(BOT_BADGE, ''), stamp: dash.stamp, isBot, length: badges + 2 };
}

/** What stands above a header: who used a slash command, or the message replied to, which can repeat a roll. */
function prefaceAt(ledger: Ledger, index: number, isHeader: Uint8Array) {
  const length = [1, 2, 3].find((count) => isHeader[index + count]);
  if (length === undefined) return undefined;
  const rows = ledger.lines.slice(index, index + length).map((text) => text.trim());
  const user = /^(.{1,40}?) used (?:\/[\w ]{1,32}|r|roll)$/.exec(rows.join(' '))?.[1];
  // Joined rows match from further up too, so the name must be the whole of its row or begin the only one.
  if (user && (length === 1 || rows[0] === user)) return { name: user, length, reason: 'slash command' };

  const name = rows.find((row) => !BADGE.test(row))?.replace(/^@/, '');
  if (length === 1 || (length === 3 && !rows.some((row) => BOT_BADGE.test(row)))) return undefined;
  const quote = letters(rows.at(-1) ?? '').slice(0, 30);
  const isQuote =
    quote !== '' &&
    ledger.messages.slice(-30).some(({ speaker, text }) => speaker === name && letters(text).startsWith(quote));
  return isQuote ? { name, length, reason: 'quoted in a reply' } : undefined;
}

const letters = (text: string): string => text.slice(0, 120).replace(/:game_die:|[^\p{L}\d]/gu, '');
