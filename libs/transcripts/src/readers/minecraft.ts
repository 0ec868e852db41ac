import { leadingName, sayOrEmote } from './known-speakers';
import type { Ledger, Opening } from './ledger';

/** The logger's prefix: vanilla and Forge, Paper's console, and servers from before 1.7. */
export const MINECRAFT_PREFIX =
  /^(?:\[(?<stamp>(?:\d\d\p{L}{3,5}\.?\d{4} |\d{4}-\d\d-\d\d )?\d\d:\d\d:\d\d(?:\.\d{3})?)(?:\] \[[^\]]{0,100}\/| )(?<level>[A-Z]{4,5})\](?: \[[^\]]{0,150}\]| \([^)]{1,50}\))?:|(?<oldStamp>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) (?:\[CLIENT\] )?\[(?<oldLevel>INFO|WARNING|SEVERE)\]) ?/u;

const CLIENT_CHAT = /^(?:\[(?:System|Not Secure|Modified)\] )?\[CHAT\] ?/;
const SERVER_CHAT =
  /^(?:<[^<>]{1,64}> |\* \w{2,16} |\[Server\] |\w{2,16} (?:issued server command: |(?:joined|left) the game$|rolled ))/;
/** A misread section sign comes out as `Â§` or as the replacement character. */
const COLOUR = /(?:Â?§|\uFFFD)[0-9a-fk-orx]/gi;
const TAGS = /^(?:[[(][^[\]()]{1,30}[\])] ?){0,4}/;
const CHANNEL = /^(?:Guild|Party|Team|Officer) > (?=[^:]{1,60}: )/;
const ANGLED = /^<([^<>]{1,64})> ?/;
const NAMED = /^([\p{L}\d_~][\p{L}\d_'’./ -]{0,47}?)(?: [[(][^[\]()]{1,30}[\])])? ?(?::|»|>>?) /u;
const NOT_CHAT = 'not chat';

type Entry = Omit<Opening, 'time'>;

/** Keeps the chat and nothing else: the other lines can hold paths, addresses and tokens. */
export function readMinecraft(ledger: Ledger): void {
  // A single-player log has each line twice, from its server and from its client.
  const isClient = ledger.lines.some((text) => text.includes('[CHAT]'));
  const unnamedEmotes: number[] = [];

  ledger.eachLine((raw, line) => {
    const prefix = MINECRAFT_PREFIX.exec(raw);
    const { stamp, oldStamp, level, oldLevel } = prefix?.groups ?? {};
    const time = ledger.clock.read(stamp ?? oldStamp);
    const body = raw.slice(prefix?.[0].length).replace(COLOUR, '');
    const chat = isClient ? clientChat(body) : (level ?? oldLevel) === 'INFO' ? serverChat(body, raw) : undefined;

    if (chat === undefined) {
      const isStray =
        !prefix &&
        (ledger.current !== undefined || line === 1 || raw.includes('[CHAT]')) &&
        !/^\s|^[\w.$]{1,200}(?:Exception|Error)/.test(raw);
      if (isStray) return ledger.unread(line, "It lacks the game's stamp.", raw);
      ledger.endMessage();
      return ledger.noise(line, NOT_CHAT);
    }
    const text = chat.replace(/(?:\\r)?\\n/g, '\n').trim();
    if (text === '') return ledger.noise(line, 'blank');
    const entry = readChat(text);
    if (entry.kind === 'emote' && entry.speaker === null) unnamedEmotes.push(ledger.messages.length);
    ledger.message(line, { time, ...entry });
  });

  const known = new Set(ledger.messages.flatMap((message) => message.speaker ?? []));
  for (const message of unnamedEmotes.flatMap((index) => ledger.messages[index] ?? [])) {
    message.speaker =
      leadingName(message.text, known) ??
      /^(?:\p{Lu}\p{L}{1,20} (?=\p{Lu}))?[\p{L}\d_]{1,32}/u.exec(message.text)?.[0] ??
      null;
    message.text = message.text.slice(message.speaker?.length).trim();
  }
}

function clientChat(body: string): string | undefined {
  const mark = CLIENT_CHAT.exec(body)?.[0];
  return mark === undefined ? undefined : body.slice(mark.length);
}

function serverChat(body: string, raw: string): string | undefined {
  const text = body.replace(/^\[Not Secure\] /, '');
  // Only a roll is kept of the commands, since others carry passwords and private messages.
  const isOtherCommand = /^\w{2,16} issued server command: (?!\/\w{0,10}(?:roll|random|dice))/.test(text);
  return !isOtherCommand && (SERVER_CHAT.test(text) || raw.includes('[Async Chat Thread')) ? text : undefined;
}

/** The layout of a chat line is the server's choice; these are the common ones. */
function readChat(whole: string): Entry {
  const text = whole.replace(CHANNEL, '').replace(TAGS, '');
  const [prefix, name] = ANGLED.exec(text) ?? NAMED.exec(text) ?? [];
  const isName = name !== undefined && (text.startsWith('<') || isLikeAName(name));
  if (prefix && isName)
    return { speaker: name.replace(TAGS, '').replace(/^~/, ''), ...sayOrEmote(text.slice(prefix.length)) };
  if (/^\* ?[\p{L}\d_]/u.test(text)) return { speaker: null, kind: 'emote', text: text.replace(/^\* ?|\*$/g, '') };
  return { speaker: null, kind: 'status', text: whole };
}

function isLikeAName(name: string): boolean {
  const words = name.split(' ');
  return (
    words.length === 1 || (words.length <= 4 && words.every((word) => /^(?:\P{Ll}|(?:of|the|de|van|von)$)/u.test(word)))
  );
}
