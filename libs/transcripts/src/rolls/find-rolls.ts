import type { Message, Roll, Transcript } from '../transcript';
import { Commands } from './commands';
import { DISCORD_BOTS } from './discord-bots';
import { fateDice } from './fate-dice';
import { GAME_ROLLS } from './game-rolls';
import { giveOut } from './give-out';
import { IRC_BOTS } from './irc-bots';
import { readRows, type RollRow } from './read-rows';
import { withoutRepeats, type Found } from './repeats';
import { isForAnother, isTerse } from './rollers';
import { sentences } from './sentences/sentences';
import { Voices } from './voices';
import type { Wording } from './wording';

const BUILT_IN = [fateDice, ...DISCORD_BOTS, ...IRC_BOTS, ...GAME_ROLLS, sentences];

interface Settings {
  format: Transcript['format'];
  templates: Wording[];
  onProgress: (done: number) => void;
}

/** Finds every roll that shows a result. Notation alone, in a command or a topic, is not one. */
export function findRolls(messages: readonly Message[], settings: Settings): Roll[] {
  const voices = new Voices(messages);
  // Whether a line is a bot's depends on all else that its speaker says, so rolls are read first and given out after.
  const readings = readAll(messages, voices, settings);
  const commands = new Commands();
  const found: Found[] = [];
  const answered = new Set<number>();

  for (const [index, message] of messages.entries()) {
    commands.hear(message, index);
    for (const reading of readings.get(index) ?? []) {
      const table = { message, index, voices, commands, answered, isForum: settings.format === 'forum' };
      for (const shown of reading.shown) found.push(...giveOut(shown, reading, table));
    }
  }
  // "1d100 (45)" that a bot answered was a command with a comment.
  return withoutRepeats(found.filter(({ roll }) => !(roll.told && roll.expression && answered.has(roll.message))));
}

function readAll(messages: readonly Message[], voices: Voices, { format, templates, onProgress }: Settings) {
  const setting = { format, messages, wordings: [...templates, ...BUILT_IN], commands: new Commands() };
  // On IRC a status line is the server's, and a topic can quote anything. Elsewhere the game itself rolls in one.
  const gameRolls = format === 'minecraft' || format.startsWith('second-life');
  const readings = new Map<number, RollRow[]>();
  let last: { speaker: string | null; values: (number | undefined)[] } | undefined;

  for (const [index, message] of messages.entries()) {
    if (index % 8192 === 0) onProgress(index / messages.length);
    setting.commands.hear(message, index);
    const read = message.kind === 'status' && !gameRolls ? [] : readRows(message, index, setting);
    const first = read[0]?.shown[0];
    if (!first) continue;
    readings.set(index, read);
    // A GM who reads out the last roll says just what a HUD would.
    const values = [first.total, ...(first.faces ?? [])];
    const isEcho = !first.expression && last?.speaker !== message.speaker && last?.values.includes(first.total ?? NaN);
    last = { speaker: message.speaker, values };
    if (isEcho) continue;
    const isPlain = !first.subject || (isTerse(message.text) && !first.subject.isOwn);
    const command = isPlain ? setting.commands.answer(message.speaker, first.roller, first.expression) : undefined;
    // A character's posts are a bot's too, where a proxy sends them.
    const isService =
      !first.needsDiceSpeaker && isPlain && (message.isBot === true || isForAnother(first, message, voices));
    if (format !== 'forum' && (isService || (command && command.speaker !== message.speaker))) voices.served(message);
  }
  return readings;
}
