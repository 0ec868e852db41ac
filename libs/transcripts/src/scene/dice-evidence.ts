import { readNotation, sum } from '../rolls/notation';
import type { Message, Roll } from '../transcript';
import { mentions } from './names';
import type { SceneMessage, Warning } from './scene';

/** Minimums, maximums and rerolls: a bot rolls these honestly, but the player has chosen what cannot come up. */
const RIGGING = /^(?:mi|ma|from|rr|ro|ra|ir|r)[<>=\d]/i;

/** Colour codes are lost only on IRC, whose lines are no longer than this. */
const IRC_LINE = 512;

/** Two people can share a name, but not an account. */
const voiceOf = ({ speaker, account }: Message): string => `${speaker}\n${account ?? ''}`;

/** Tells the dice bot's roll lines from those that anyone could have typed. `named` are the bots that staff have named. */
export function diceBotsOf(
  entries: readonly SceneMessage[],
  named: readonly string[],
  isFighter: (name: string) => boolean,
) {
  const voices = new Map<string, { message: Message; lines: number; rolls: number; rollers: Set<string> }>();
  for (const { message, rolls } of entries) {
    const voice = voices.get(voiceOf(message)) ?? { message, lines: 0, rolls: 0, rollers: new Set() };
    voices.set(voiceOf(message), voice);
    voice.lines++;
    if (rolls.length > 0) voice.rolls++;
    for (const { roller } of rolls) voice.rollers.add(roller ?? '');
  }
  // A paste may have lost the tags that mark a bot.
  const marksBots = entries.some(({ format, message }) => message.isBot === true || format === 'discord-json');
  const likely = [...voices.values()]
    .filter(({ message: { speaker, isBot }, lines, rolls, rollers }) => {
      if (speaker === null || rolls === 0 || (isBot === false && marksBots) || isFighter(speaker)) return false;
      return named.length > 0
        ? named.includes(speaker)
        : isBot === true || (!rollers.has(speaker) && rolls >= lines / 3);
    })
    .sort((a, b) => b.rolls - a.rolls);
  const taken = new Set<string | null>();
  // A channel has one bot, so a second is suspect. In Second Life each player may wear a HUD named after them.
  const trusted = likely.filter(({ message: { speaker, isBot }, rollers }, index) => {
    const isNamesake = taken.has(speaker);
    taken.add(speaker);
    const isOwnHud =
      rollers.size === 1 && [...rollers].some((roller) => mentions(speaker ?? '', roller.split(' ')[0] ?? ''));
    return !isNamesake && (index === 0 || named.length > 0 || isBot === true || isOwnHud);
  });
  const keys = new Set(trusted.map(({ message }) => voiceOf(message)));
  return {
    names: trusted.flatMap(({ message }) => message.speaker ?? []),
    /** A status line with a roll in it is the game's own. */
    spoke: (message: Message): boolean => message.kind === 'status' || keys.has(voiceOf(message)),
  };
}

export type DiceBots = ReturnType<typeof diceBotsOf>;

/** Warns of rolls that the bot did not say. Where there is no bot at all, once is enough. */
export function speakerWarnings(entries: readonly SceneMessage[], bots: DiceBots): Warning[] {
  const rolling = entries.filter(({ rolls }) => rolls.length > 0);
  const typed = rolling.filter(({ message }) => !bots.spoke(message));
  const placesOf = ({ log, rolls }: SceneMessage) => rolls.map(({ line }) => ({ log, line }));
  if (typed.length === 0) return [];
  if (typed.length === rolling.length) {
    const message = 'No dice bot can be told apart from the players here, so the rolls rest on their word.';
    return [{ code: 'typed-rolls', message, places: typed.slice(0, 1).flatMap(placesOf) }];
  }
  const bot = bots.names.length > 0 ? `the dice bot (${bots.names.join(', ')})` : 'the game itself';
  return typed.map((entry) => ({
    code: 'not-the-dice-bot',
    message: `This roll was said by ${entry.message.speaker ?? 'an unnamed speaker'}, not by ${bot}. Anyone can type a roll line.`,
    places: placesOf(entry),
  }));
}

/** What is wrong with a roll in itself, in any game. */
export function rollWarnings(roll: Roll, { log, message }: SceneMessage): Warning[] {
  const { expression = '', faces, dropped = [], sides, total } = roll;
  const { modifier, operators, count } = readNotation(expression);
  const warnings: Warning[] = [];
  const warn = (code: Warning['code'], text: string) =>
    warnings.push({ code, message: text, places: [{ log, line: roll.line }] });

  if (operators.some((operator) => RIGGING.test(operator))) {
    warn(
      'rigged-expression',
      `${roll.roller ?? 'Someone'} asked for ${expression.replace('from', ' from ')}, which rules out some results.`,
    );
  }
  const isSum = faces.length > 0 && modifier !== undefined && !roll.countsSuccesses;
  if (isSum && total !== null && sum(faces) + modifier !== total) {
    warn(
      'wrong-total',
      `${expression} with ${faces.join(', ')} comes to ${sum(faces) + modifier}, but the line says ${total}.`,
    );
  } else if (isSum && operators.length === 0 && faces.length + dropped.length !== count) {
    warn('wrong-total', `The line shows ${faces.length} dice for ${expression}.`);
  }
  const impossible = faces.find((face) => face < 1 || face > (sides ?? Infinity));
  const padded = /(?<![\d.:])0\d{2,3}\b/.exec(message.text.slice(0, IRC_LINE))?.[0];
  if (padded && faces.includes(Number(padded))) {
    warn('lost-colour-codes', `${padded} may be a roll of ${padded.slice(2)} behind the digits of a lost colour code.`);
  } else if (impossible !== undefined && operators.length === 0) {
    warn('impossible-face', `${sides === null ? 'A die' : `A d${sides}`} cannot show ${impossible}.`);
  }
  return warnings;
}
