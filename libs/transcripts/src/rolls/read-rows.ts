import { rowsOf, type Message, type Transcript } from '../transcript';
import type { Commands } from './commands';
import type { Shown, Surroundings, Wording } from './wording';

const HAS_A_FACE = /\d|\[X/i;
/** In an embed this stands between the dice and their result. */
const FIELD_NAME = /^(?:results?|total):?$|^$/i;
const LOOK_BACK = 12;
const LOOK_AHEAD = 3;

/** What one row of a message shows, before it is known who rolled. */
export interface RollRow {
  line: number;
  text: string;
  wording: Wording;
  shown: Shown[];
}

export interface Setting {
  format: Transcript['format'];
  messages: readonly Message[];
  wordings: readonly Wording[];
  commands: Commands;
}

/** Reads each row of a message by the first wording that fits it. */
export function readRows(
  message: Message,
  index: number,
  { format, messages, wordings, commands }: Setting,
): RollRow[] {
  if (!HAS_A_FACE.test(message.text)) return [];
  const rows = rowsOf(message).map(({ line, text }) => ({
    line,
    // A bot uses the mark of a quotation for layout.
    text: withoutMarkdown(message.isBot ? text.replace(/^> (?=[*`]{0,2}\d)/, '') : text),
  }));
  const theirs = (from: number, to: number) =>
    messages
      .slice(Math.max(0, from), to)
      .filter(({ speaker }) => speaker === message.speaker)
      .map(({ text }) => withoutMarkdown(text.slice(0, 500)));
  const earlier = (row: number, count: number) =>
    row === 0 ? theirs(index - count, index) : rows.slice(Math.max(0, row - count), row).map(({ text }) => text);

  let lastRead = -1;
  const above = (row: number) =>
    earlier(row, row === 0 ? 1 : Math.min(3, row - lastRead - 1)).findLast((text) => !FIELD_NAME.test(text)) ?? '';

  return rows.flatMap(({ line, text }, row) => {
    if (text.startsWith('> ') || !HAS_A_FACE.test(text)) return [];
    const around: Surroundings = {
      format,
      message,
      heading: rows[0]?.text ?? '',
      isFirstRow: row === 0,
      before: () => (row === 0 && message.isBot ? [] : earlier(row, LOOK_BACK).reverse()),
      above: () => above(row),
      after: () => rows[row + 1]?.text ?? theirs(index + 1, index + 1 + LOOK_AHEAD)[0] ?? '',
      askedBy: (name) => commands.askedBy(name, message.speaker)?.expression,
    };
    const spoken =
      row === 0 && message.kind === 'emote' && !format.startsWith('discord') ? emoted(message, text) : text;
    for (const wording of wordings) {
      const shown = wording.read(spoken, around);
      if (shown.length === 0) continue;
      lastRead = row;
      return [{ line, text, wording, shown }];
    }
    return [];
  });
}

/** An emote reads on from its speaker's name, unless a HUD goes on to name the roller itself. */
function emoted(message: Message, text: string): string {
  return /^\p{Ll}/u.test(text) ? `${message.speaker?.replaceAll(':', '') ?? ''} ${text}` : text;
}

/** Strike-through stays, since it marks a dropped die. A lone backtick is part of a nick. */
export function withoutMarkdown(row: string): string {
  const text = row
    .replace(/\*\*|\|\||(?<![\p{L}\d_])__|__(?![\p{L}\d_])|^-# |^#{1,3} (?=\D)/gu, '')
    .replace(/(?<!\w)[*_](\d{1,5})[*_](?!\w)/g, '$1');
  return (text.indexOf('`') === text.lastIndexOf('`') ? text : text.replaceAll('`', '')).trim();
}
