export const FORMATS = [
  'second-life',
  'second-life-window',
  'mirc',
  'hexchat',
  'irssi',
  'weechat',
  'znc',
  'irc',
  'minecraft',
  'discord-json',
  'discord-text',
  'discord-csv',
  'discord-paste',
  'forum',
] as const;
export type Format = (typeof FORMATS)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface Message {
  /** The first and last of its lines in the file, counted from 1. */
  line: number;
  lastLine: number;
  /** ISO 8601, with as much as the log tells: `20:05`, `2025-03-14T20:05:41`, `2025-03-14T20:05:41.204+00:00`. */
  time: string | null;
  speaker: string | null;
  kind: 'say' | 'emote' | 'status';
  /** An emote's text leaves out the speaker's name. */
  text: string;
  /** The file's line for each row of `text`, where that is not simply `line`. */
  rowLines?: number[];
  /** What stays the same when the speaker's name changes: a username or an id. */
  account?: string;
  username?: string;
  /** Absent where the format does not say. */
  isBot?: boolean;
  /** When it was last edited; `true` where the log says only that it was. */
  edited?: string | true;
  renamedTo?: string;
  /** Whose slash command or message this one answers. */
  answers?: string;
}

export interface Roll {
  line: number;
  /** The index of the message that shows it. */
  message: number;
  roller: string | null;
  /** Null where the line does not say, or mixes dice of several sizes. */
  sides: number | null;
  /** The dice that count. Empty where the bot gives only a total of several. */
  faces: number[];
  /** As stated, or else the sum of the faces. */
  total: number | null;
  /** The wording that it was read by: a bot's name, or a template. */
  wording: string;
  expression?: string;
  dropped?: number[];
  /** The roller's comment, or the skills rolled. */
  label?: string;
  /** The total is a count of successes, not a sum. */
  countsSuccesses?: boolean;
  /** A player told it in their own words, so it rests on their word: no bot or game shows it. */
  told?: boolean;
}

/** A line that looks like a roll and was not read as one. */
export interface UnreadRoll {
  line: number;
  /** The index of the message that holds it; absent where the line is in none. */
  message?: number;
  text: string;
}

export interface UnreadLine {
  line: number;
  reason: string;
  text: string;
}

/** A run of lines that are known to hold no chat: blank lines, headers, a game's own logging. */
export interface Noise {
  line: number;
  lastLine: number;
  reason: string;
}

/** Something about the file as a whole that its reader should know. */
export interface Note {
  code:
    | 'ambiguous-dates'
    | 'guessed-encoding'
    | 'lost-colour-codes'
    | 'message-count'
    | 'missing-embeds'
    | 'newest-first'
    | 'numbered-by-message'
    | 'unclosed-quote'
    | 'roll-without-result';
  line: number;
  message: string;
}

/** Every line of the file belongs to a message, to `noise` or to `unread`. */
export interface Transcript {
  format: Format | 'unknown';
  lineCount: number;
  /** In the order of play: where a file is newest first, their lines run backwards. */
  messages: Message[];
  rolls: Roll[];
  unread: UnreadLine[];
  unreadRolls: UnreadRoll[];
  noise: Noise[];
  notes: Note[];
}

export interface ReadOptions {
  /** ZNC and Minecraft put the date in the file's name and nowhere else. */
  fileName?: string;
  format?: Format;
  encoding?: string;
  dateOrder?: DateOrder;
  /** A community's own roll wordings, such as `{roller} rolls {faces} out of {sides}`. */
  templates?: readonly string[];
  /** Unpacked. By default, 50 MB. */
  mostBytes?: number;
  /** Called now and then with the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Each row of a message's text, with the line of the file on which it stands. */
export function rowsOf(message: Message): { line: number; text: string }[] {
  return message.text.split('\n').map((text, index) => ({ line: message.rowLines?.[index] ?? message.line, text }));
}
