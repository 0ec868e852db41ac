import type { Ledger } from './ledger';
import { nameEmotes, readChat } from './minecraft-chat';

/** The logger's prefix: vanilla and Forge, Paper's console, servers from before 1.7, and a launcher's stamp alone. */
export const MINECRAFT_PREFIX =
  /^(?:\[(?<stamp>(?:\d\d\p{L}{3,5}\.?\d{4} |\d{4}-\d\d-\d\d )?\d\d:\d\d:\d\d(?:\.\d{3})?)(?:(?:\] \[(?:[^\]]{0,100}\/)?| )(?<level>INFO|WARN|ERROR|FATAL|DEBUG|TRACE)\](?: \[(?!CHAT\]|System\])[^\]]{0,150}\]| \([^)]{1,50}\))?(?::|(?= \[(?:CHAT|System)\]))|\](?= (?:\[System\] )?\[CHAT\]))|(?<oldStamp>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) (?:\[CLIENT\] )?\[(?<oldLevel>INFO|WARNING|SEVERE)\]) ?/u;

const CLIENT_CHAT = /^(?:\[(?:System|Not Secure|Modified)\] )?\[CHAT\] ?/;
const SERVER_MARK = /^(?:\[Not Secure\] |System chat: )/;
const SERVER_CHAT =
  /^(?:(?:\[[^\]]{1,30}\] ?){0,3}(?:<[^<>]{1,64}> |\* \w{2,16} |[\p{L}\d_'’/ -]{2,48} roll(?:ed|s) )|\[(?:Server|L|G|Local|Global|RP|IC|L?OOC|Emote|Shout|Whisper|Dice|Roll)\] |\w{2,16} (?:issued server command: |(?:joined|left) the game$))/u;
/** A misread section sign comes out as `Â§` or as the replacement character. */
const COLOUR = /(?:Â?§|\uFFFD)[0-9a-fk-orx]/gi;
/** A console that cannot print the sign writes `?`. Prose has those too, but not at the start of a word. */
const LOST_COLOUR = /\?[0-9a-fk-orx]/g;
const HAS_LOST_COLOUR = /(?:^|[\s<[])\?[0-9a-fk-orx]\S/;
const NOT_CHAT = 'not chat';

/** Keeps the chat and nothing else: the other lines can hold paths, addresses and tokens. */
export function readMinecraft(ledger: Ledger): void {
  // A single-player log has each line twice, from its server and from its client.
  const isClient = ledger.lines.some(
    (text) => text.includes('[CHAT]') && CLIENT_CHAT.test(text.replace(MINECRAFT_PREFIX, '')),
  );

  ledger.eachLine((raw, line) => {
    const prefix = MINECRAFT_PREFIX.exec(raw);
    const { stamp, oldStamp, level, oldLevel } = prefix?.groups ?? {};
    const time = ledger.clock.read(stamp ?? oldStamp);
    const body = withoutColours(raw.slice(prefix?.[0].length));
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
    ledger.message(line, { time, ...readChat(text) });
  });
  nameEmotes(ledger.messages);
}

function withoutColours(body: string): string {
  const text = body.replace(COLOUR, '');
  return HAS_LOST_COLOUR.test(text) ? text.replace(LOST_COLOUR, '') : text;
}

function clientChat(body: string): string | undefined {
  const mark = CLIENT_CHAT.exec(body)?.[0];
  return mark === undefined ? undefined : body.slice(mark.length);
}

function serverChat(body: string, raw: string): string | undefined {
  const text = body.replace(SERVER_MARK, '');
  // Only a roll is kept of the commands, since others carry passwords and private messages.
  const isOtherCommand = /^\w{2,16} issued server command: (?!\/\w{0,10}(?:roll|random|dice))/.test(text);
  const isChat = text !== body || SERVER_CHAT.test(text) || raw.includes('[Async Chat Thread');
  return isChat && !isOtherCommand ? text : undefined;
}
