import { createHash } from 'node:crypto';
import { decodeText } from '#files';
import { Refusal } from '#refusal';
import { compact } from './compact';
import { detectFormat } from './readers/detect-format';
import { readDiscordCsv } from './readers/discord-csv';
import { readDiscordJson } from './readers/discord-json';
import { readDiscordPaste } from './readers/discord-paste';
import { readDiscordText } from './readers/discord-text';
import { refuseContainers, refuseForeignText } from './readers/foreign-formats';
import { readForum } from './readers/forum';
import { readIrc } from './readers/irc';
import { Ledger, type Reader } from './readers/ledger';
import { readMinecraft } from './readers/minecraft';
import { readSecondLife } from './readers/second-life';
import { findRolls } from './rolls/find-rolls';
import { unlessGarbled } from './rolls/lost-colours';
import { compileTemplates } from './rolls/template';
import { findUnreadRolls } from './rolls/unread-rolls';
import type { ReadOptions, Transcript } from './transcript';
import { unpack } from './unpack';

export interface Log extends Transcript {
  name: string;
  encoding: string;
  /** SHA-256, in hex, of the file exactly as it was given. */
  digest: string;
  characters: number;
}

/** Memory goes by lines as well as by bytes. A real 50 MB log has under two million. */
const MAX_LINES = 3_000_000;

/** Zero bytes after a crash, a byte order mark where two files were joined, and a terminal's colours. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0\uFEFF]+|\x1b\[[\d;]{0,20}m/g;
const FENCE = /^```\w{0,12}\s?$/;
const NO_BREAK_SPACE = /[\u00A0\u202F]/g;

const readNothing: Reader = (ledger) =>
  ledger.eachLine((text, line) => ledger.unread(line, 'The file is in no known chat format.', text));

const READERS: Record<Transcript['format'], Reader> = {
  'second-life': readSecondLife,
  'second-life-window': readSecondLife,
  mirc: readIrc,
  hexchat: readIrc,
  irssi: readIrc,
  weechat: readIrc,
  znc: readIrc,
  irc: readIrc,
  minecraft: readMinecraft,
  'discord-json': readDiscordJson,
  'discord-text': readDiscordText,
  'discord-csv': readDiscordCsv,
  'discord-paste': readDiscordPaste,
  forum: readForum,
  unknown: readNothing,
};

/** Reads a chat log as it was saved: gzipped or not, in any encoding. */
export function readLog(bytes: Uint8Array, options: ReadOptions = {}): Log {
  const unpacked = unpack(bytes, options.mostBytes);
  refuseContainers(unpacked);
  const digest = createHash('sha256').update(bytes).digest('hex');
  const { messages, encoding, warning, characters } = decodeMessages(unpacked, options);
  const transcript = withRolls(messages, options);
  if (warning) transcript.notes.unshift({ code: 'guessed-encoding', line: 1, message: warning });
  return {
    name: options.fileName ?? 'pasted log',
    encoding,
    digest,
    characters,
    ...transcript,
  };
}

export function readTranscript(text: string, options: ReadOptions = {}): Transcript {
  return withRolls(readMessages(splitLines(text), options), options);
}

// Each stage is a function of its own, so that the text and its lines can be let go before the next one starts.

type Messages = Omit<Transcript, 'rolls' | 'unreadRolls'>;

function decodeLines(bytes: Uint8Array, encoding: string | undefined) {
  const { text, ...decoded } = decodeText(bytes, encoding);
  return { ...decoded, lines: splitLines(text), characters: text.length };
}

function decodeMessages(bytes: Uint8Array, options: ReadOptions) {
  const { lines, ...decoded } = decodeLines(bytes, options.encoding);
  return { ...decoded, messages: readMessages(lines, options) };
}

function readMessages(lines: readonly string[], options: ReadOptions): Messages {
  if (!options.format) refuseForeignText(lines);
  const format = options.format ?? detectFormat(lines);
  const ledger = new Ledger(format, lines, { ...options, onProgress: (done) => options.onProgress?.(done * 0.7) });
  READERS[format](ledger);
  return { format, ...ledger.close() };
}

function withRolls({ format, ...read }: Messages, options: ReadOptions): Transcript {
  const templates = compileTemplates(options.templates ?? []);
  const report = options.onProgress ?? (() => undefined);
  const rolls = findRolls(read.messages, { format, templates, onProgress: (done) => report(0.7 + done * 0.3) });
  report(1);
  const hasLostColours = read.notes.some(({ code }) => code === 'lost-colour-codes');
  return {
    format,
    ...read,
    rolls: hasLostColours ? rolls.map((roll) => unlessGarbled(roll, read.messages)) : rolls,
    unreadRolls: findUnreadRolls({ format, ...read, rolls }),
  };
}

function splitLines(text: string): string[] {
  const plain = text.replace(INVISIBLE, '').replace(NO_BREAK_SPACE, ' ');
  const lines = plain.split(text.includes('\n') ? /\r?\n/ : '\r', MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    throw new Refusal('too-large', 'The log has over three million lines. Cut it down to the days around the fight.');
  }
  if (lines.at(-1) === '') lines.pop();
  // A log that came through a chat is often wrapped as a block of code.
  if (FENCE.test(lines[0] ?? '') && FENCE.test(lines.at(-1) ?? '')) lines[0] = lines[lines.length - 1] = '';
  for (const [index, line] of lines.entries()) lines[index] = compact(line);
  return lines;
}
