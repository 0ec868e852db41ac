import { rowsOf, type Message, type Roll, type Transcript } from '../transcript';
import { Commands } from './commands';
import { DISCORD_BOTS } from './discord-bots';
import { GAME_ROLLS } from './game-rolls';
import { IRC_BOTS } from './irc-bots';
import { readNotation, sum } from './notation';
import type { Shown, Surroundings, Wording } from './wording';

const BUILT_IN = [...DISCORD_BOTS, ...IRC_BOTS, ...GAME_ROLLS];
const HAS_A_FACE = /\d|\[X/i;
const LOOK_BACK = 12;
const LOOK_AHEAD = 3;

interface Settings {
  format: Transcript['format'];
  templates: Wording[];
  onProgress: (done: number) => void;
}

/** Finds every roll that shows a result. Notation alone, in a command or a topic, is not one. */
export function findRolls(messages: readonly Message[], { format, templates, onProgress }: Settings): Roll[] {
  const wordings = [...templates, ...BUILT_IN];
  const commands = new Commands();
  const names = new Map(messages.flatMap(({ account, speaker }) => (account && speaker ? [[account, speaker]] : [])));
  // On IRC a status line is the server's, and a topic can quote anything. Elsewhere the game itself rolls in one.
  const gameRolls = format === 'minecraft' || format.startsWith('second-life');
  const rolls: Roll[] = [];

  for (const [index, message] of messages.entries()) {
    if (index % 8192 === 0) onProgress(index / messages.length);
    commands.hear(message, index);
    if ((message.kind === 'status' && !gameRolls) || !HAS_A_FACE.test(message.text)) continue;
    const rows = rowsOf(message).map(({ line, text }) => ({ line, text: withoutMarkdown(text) }));
    const neighbours = sameSpeakerRows(messages, index);

    for (const [row, { line, text }] of rows.entries()) {
      if (text.startsWith('> ') || !HAS_A_FACE.test(text)) continue;
      const around: Surroundings = {
        format,
        message,
        heading: rows[0]?.text ?? '',
        before: () =>
          row === 0
            ? neighbours.before()
            : rows
                .slice(Math.max(0, row - LOOK_BACK), row)
                .map((each) => each.text)
                .reverse(),
        after: () => rows[row + 1]?.text ?? neighbours.after(),
        askedBy: (name) => commands.askedBy(name, message.speaker),
      };
      const spoken =
        row === 0 && message.kind === 'emote' && !format.startsWith('discord') ? emoted(message, text) : text;
      const { wording, shown } = firstReading(wordings, spoken, around) ?? {};
      if (!wording || !shown) continue;
      const named = shown[0]?.roller
        ?.replace(/^<@!?(\d+)>$/, (mention, id: string) => names.get(id) ?? mention)
        .replace(/^@/, '');
      const command = commands.answer(named ?? message.answers, shown[0]?.expression);
      const fallback = command?.speaker ?? (wording.isFirstPerson ? message.speaker : message.answers) ?? null;
      for (const each of shown) {
        const roller = named ?? (message.isBot ? message.answers : undefined) ?? fallback;
        const filled = {
          ...each,
          expression: each.expression ?? command?.expression,
          label: each.label ?? command?.comment,
        };
        rolls.push({ line, message: index, roller, wording: wording.name, ...complete(filled) });
      }
    }
  }
  return rolls;
}

function firstReading(wordings: Wording[], row: string, around: Surroundings) {
  for (const wording of wordings) {
    const shown = wording.read(row, around);
    if (shown.length > 0) return { wording, shown };
  }
  return undefined;
}

/** An emote reads on from its speaker's name, unless a HUD goes on to name the roller itself. */
function emoted(message: Message, text: string): string {
  return /^\p{Ll}/u.test(text) ? `${message.speaker?.replaceAll(':', '') ?? ''} ${text}` : text;
}

/** Strike-through stays, since it marks a dropped die. A lone backtick is part of a nick. */
function withoutMarkdown(row: string): string {
  const text = row.replaceAll('**', '');
  return (text.indexOf('`') === text.lastIndexOf('`') ? text : text.replaceAll('`', '')).trim();
}

function sameSpeakerRows(messages: readonly Message[], index: number) {
  const theirs = (from: number, to: number) =>
    messages
      .slice(Math.max(0, from), to)
      .filter((message) => message.speaker === messages[index]?.speaker)
      .map((message) => withoutMarkdown(message.text.slice(0, 500)));
  return {
    before: () => (messages[index]?.isBot ? [] : theirs(index - LOOK_BACK, index).reverse()),
    after: () => theirs(index + 1, index + 1 + LOOK_AHEAD)[0] ?? '',
  };
}

/** Works out what the line left unsaid: the die from the expression, a lone face from the total, the total from the faces. */
function complete(shown: Shown): Omit<Roll, 'line' | 'message' | 'roller' | 'wording'> {
  const { expression, dropped, label, countsSuccesses } = shown;
  const { count, sides, modifier } = readNotation(expression ?? '');
  const added = expression === undefined ? 0 : modifier;
  const isLoneDie = (count ?? 1) === 1 && !countsSuccesses && shown.total !== undefined && added !== undefined;
  const faces = shown.faces?.length ? shown.faces : isLoneDie ? [(shown.total ?? 0) - added] : [];
  return {
    sides: shown.sides ?? sides ?? null,
    faces,
    total: shown.total ?? (added === undefined ? null : sum(faces) + added),
    ...(expression && { expression }),
    ...(dropped && dropped.length > 0 && { dropped }),
    ...(label && { label }),
    ...(countsSuccesses && { countsSuccesses }),
  };
}
