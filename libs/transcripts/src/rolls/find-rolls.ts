import type { Message, Roll, Transcript } from '../transcript';
import { Commands } from './commands';
import { DISCORD_BOTS } from './discord-bots';
import { fateDice } from './fate-dice';
import { GAME_ROLLS } from './game-rolls';
import { giveOut } from './give-out';
import { IRC_BOTS } from './irc-bots';
import { readRows, type RollRow, type Setting } from './read-rows';
import { withoutRepeats, type Found } from './repeats';
import { isForAnother, isTerse } from './rollers';
import { sentences } from './sentences/sentences';
import { mayHoldARoll } from './status-lines';
import { Voices } from './voices';
import type { Shown, Wording } from './wording';

const BUILT_IN = [fateDice, ...DISCORD_BOTS, ...IRC_BOTS, ...GAME_ROLLS, sentences];

const PROGRESS_EVERY = 8192;

interface Settings {
  format: Transcript['format'];
  templates: Wording[];
  onProgress: (done: number) => void;
}

/** Finds every roll that shows a result. Notation alone, in a command or a topic, is not one. */
export function findRolls(messages: readonly Message[], settings: Settings): Roll[] {
  const voices = new Voices(messages);
  // Whether a line is a bot's depends on all else that its speaker says, so rolls are read first and given out after.
  // They are read twice, since to keep every reading would take three times the memory of the log itself.
  const showing = noteServices(messages, voices, settings);
  const reader = new RollReader(messages, settings);
  const commands = new Commands();
  const found: Found[] = [];
  const answered = new Set<number>();

  for (const [index, message] of messages.entries()) {
    commands.hear(message, index);
    if (index % PROGRESS_EVERY === 0) settings.onProgress(0.5 + (0.5 * index) / messages.length);
    for (const reading of reader.hear(message, index, showing[index] === 1).rows) {
      const table = { message, index, voices, commands, answered, isForum: settings.format === 'forum' };
      for (const shown of reading.shown) found.push(...giveOut(shown, reading, table));
    }
  }
  // "1d100 (45)" that a bot answered was a command with a comment.
  return withoutRepeats(found.filter(({ roll }) => !(roll.told && roll.expression && answered.has(roll.message))));
}

/** Tells `voices` who rolls for others, and gives a 1 for each message that shows a roll. */
function noteServices(messages: readonly Message[], voices: Voices, settings: Settings): Uint8Array {
  const reader = new RollReader(messages, settings);
  const showing = new Uint8Array(messages.length);
  for (const [index, message] of messages.entries()) {
    if (index % PROGRESS_EVERY === 0) settings.onProgress((0.5 * index) / messages.length);
    const { rows, plain, answersAnother } = reader.hear(message, index);
    if (rows.length > 0) showing[index] = 1;
    // A character's posts are a bot's too, where a proxy sends them.
    const isService =
      plain && !plain.needsDiceSpeaker && (message.isBot === true || isForAnother(plain, message, voices));
    if (settings.format !== 'forum' && (isService || answersAnother)) voices.served(message);
  }
  return showing;
}

interface Heard {
  rows: RollRow[];
  /** The first roll, if the message is no more than that and no echo. */
  plain?: Shown;
  answersAnother?: boolean;
}

/** Reads a log's messages in order, since what one shows can depend on a command before it. */
class RollReader {
  private readonly setting: Setting;
  private last: { speaker: string | null; values: (number | undefined)[] } | undefined;

  constructor(messages: readonly Message[], { format, templates }: Settings) {
    this.setting = { format, messages, wordings: [...templates, ...BUILT_IN], commands: new Commands() };
  }

  hear(message: Message, index: number, mayShow = mayHoldARoll(message, this.setting.format)): Heard {
    const { setting, last } = this;
    setting.commands.hear(message, index);
    const rows = mayShow ? readRows(message, index, setting) : [];
    const first = rows[0]?.shown[0];
    if (!first) return { rows };
    // A GM who reads out the last roll says just what a HUD would.
    const isEcho = !first.expression && last?.speaker !== message.speaker && last?.values.includes(first.total ?? NaN);
    this.last = { speaker: message.speaker, values: [first.total, ...(first.faces ?? [])] };
    const isPlain = !first.subject || (isTerse(message.text) && !first.subject.isOwn);
    if (isEcho || !isPlain) return { rows };
    const command = setting.commands.answer(message.speaker, first.roller, first.expression);
    return { rows, plain: first, answersAnother: command && command.speaker !== message.speaker };
  }
}
