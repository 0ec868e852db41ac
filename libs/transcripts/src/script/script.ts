import { sameName } from '#engine';
import { Nicknames } from '../english/nicknames';
import type { Cast } from '../scene/cast';
import type { DiceBots } from '../scene/dice-evidence';
import type { SceneMessage, Place } from '../scene/scene';
import { MINUTE } from '../scene/times';
import type { Roll } from '../transcript';
import { withBareRolls, withUnreadRoll } from './bare-rolls';
import { interleave } from './interleave';
import type { Lexicon } from './lexicon';
import { SentenceReader, subjectOf, type Sentence } from './sentences';
import { inferSpeakers, type Post } from './speakers';

/**
 * - `fighter`: a player, for their own fighter.
 * - `gm`: someone who speaks for the table. An account used out of character is one too, while its fighter is not known.
 * - `stranger`: nobody has said who they are, and what they say counts for little.
 */
export type Voice = 'fighter' | 'gm' | 'stranger';

interface Placed {
  /** Its index in the script. */
  readonly at: number;
  readonly voice: Voice;
  /** The name that the log gives its author or its roller. */
  readonly speaker: string | null;
  readonly fighter: string | undefined;
}

export interface Said extends Sentence, Placed {
  readonly kind: 'said';
  /** It shares its row with a roll. */
  readonly isRollsOwnRow: boolean;
}

export interface Throw extends Placed {
  readonly kind: 'throw';
  readonly key: string;
  readonly place: Place;
  readonly entry: SceneMessage;
  readonly roll: Roll;
  readonly label: Sentence | undefined;
}

const RETOLD_WITHIN = 10 * MINUTE;

export type Line = Said | Throw;

/** The sentences and rolls that bear on a fight, in order. Those of known bystanders are left out. */
export function scriptOf(
  entries: readonly SceneMessage[],
  cast: Cast,
  bots: DiceBots,
  lexicon: Lexicon,
  unreadRolls: readonly Place[],
): Line[] {
  const nicknames = new Nicknames(
    cast.fighters.map(({ id }) => ({ id, names: [...cast.namesOf(id), ...lexicon.epithetsOf(id)] })),
  );
  const reader = new SentenceReader(lexicon, nicknames);
  const posts = withBareRolls(
    entries
      .map((entry) => withUnreadRoll(entry, unreadRolls, cast, nicknames))
      .map((entry) => ({ entry, sentences: reader.sentencesOf(entry) })),
    lexicon,
  );
  inferSpeakers(posts, cast, nicknames, lexicon);

  const script: Line[] = [];
  const rollsOnLine = new Map<string, number>();
  const heard = (speaker: string | null): Omit<Placed, 'at'> | undefined => {
    const { role = 'gm', how, fighter } = cast.speaker(speaker) ?? {};
    if (role === 'bystander') return how === 'unmatched' ? { voice: 'stranger', speaker, fighter } : undefined;
    return { voice: role === 'fighter' ? 'fighter' : 'gm', speaker, fighter };
  };
  // Some bots answer dice that stand anywhere in a post, and name nobody.
  const askerOf = (entry: SceneMessage) => {
    const asker = script.findLast((line) => line.entry !== entry);
    return bots.spoke(entry.message) && asker?.kind === 'said' && /\dd\d/i.test(asker.entry.message.text)
      ? asker.speaker
      : null;
  };
  const addThrow = (entry: SceneMessage, roll: Roll) => {
    const place = { log: entry.log, line: roll.line };
    const line = `${place.log}:${place.line}`;
    rollsOnLine.set(line, (rollsOnLine.get(line) ?? 0) + 1);
    const key = rollsOnLine.get(line) === 1 ? line : `${line}.${rollsOnLine.get(line)}`;
    const label = roll.label === undefined ? undefined : reader.sentence(entry, place, `${key}/0`, roll.label, 'aside');
    const roller = heard(roll.roller ?? askerOf(entry));
    // A story channel may tell again what the bot in a dice channel has shown.
    const isShown = (other: SceneMessage) =>
      other.log !== entry.log &&
      Math.abs((other.moment ?? NaN) - (entry.moment ?? NaN)) <= RETOLD_WITHIN &&
      other.rolls.some(({ told, total }) => !told && total === roll.total);
    if (!roller || (roll.told && entries.some(isShown))) return;
    script.push({ kind: 'throw', at: script.length, ...roller, key, place, entry, roll, label });
    // A label that came with the command, and that the bot does not repeat, may hold a claim too.
    if (label && /\d/.test(label.row) && !entry.message.text.includes(label.row)) {
      script.push({ kind: 'said', at: script.length, ...roller, ...label, cues: [], isRollsOwnRow: false });
    }
  };

  for (const post of interleave(posts, cast, lexicon)) {
    const { entry, sentences } = post;
    const rolls = [...entry.rolls];
    // What a bot adds to a roll is said for the roller.
    const isBots =
      rolls.length > 0 &&
      (bots.spoke(entry.message) ||
        (cast.speaker(entry.message.speaker)?.role === 'bystander' && rolls[0]?.roller !== entry.message.speaker));
    const author = isBots
      ? heard(rolls[0]?.roller ?? askerOf(entry))
      : entry.message.kind === 'status'
        ? narrator(post)
        : heard(entry.message.speaker);
    for (const sentence of sentences) {
      const isRollsOwnRow = isBots || entry.rolls.some(({ line }) => line === sentence.place.line);
      const precedesItsRoll = sentence.register === 'prose' || sentence.register === 'speech';
      while (rolls[0] && rolls[0].line + (precedesItsRoll ? 1 : 0) <= sentence.place.line)
        rolls.splice(0, 1).forEach((roll) => addThrow(entry, roll));
      const isLabel =
        isBots &&
        !sentence.tokens.some(({ number }) => number) &&
        entry.rolls.some(({ label }) => label && sameName(label, sentence.tokens.map(({ word }) => word).join(' ')));
      if (author && !isLabel) script.push({ kind: 'said', at: script.length, ...author, ...sentence, isRollsOwnRow });
    }
    for (const roll of rolls) addThrow(entry, roll);
  }
  return script;
}

/** A Minecraft server may show an emote as a bare sentence, which then begins with its author's name. */
function narrator({ entry: { format, message }, sentences }: Post): Omit<Placed, 'at'> | undefined {
  const opening = sentences.find(({ register }) => register !== 'aside');
  const isEmote = format === 'minecraft' && !/ (?:joined|left) the game$/.test(message.text);
  const fighter = isEmote && opening ? subjectOf(opening) : undefined;
  return fighter === undefined ? undefined : { voice: 'fighter', speaker: null, fighter };
}

/** Whether two lines are one person's. */
export const isSameVoice = (a: Placed, b: Placed): boolean =>
  a.fighter === undefined
    ? a.voice === b.voice && (a.voice === 'gm' || a.speaker === b.speaker)
    : a.fighter === b.fighter;

/** The rolls that a sentence is part of: those on its row or, for a bot's further rows, those of its message. */
export function rollsBeside({ isRollsOwnRow, entry: { rolls }, place }: Said): readonly Roll[] {
  if (!isRollsOwnRow) return [];
  const onItsRow = rolls.filter(({ line }) => line === place.line);
  return onItsRow.length > 0 ? onItsRow : rolls;
}

/** The sentences of its message that stand near one. */
export function messageOf(script: readonly Line[], { at, entry }: Said): Said[] {
  return script
    .slice(Math.max(0, at - 8), at + 9)
    .filter((each) => each.kind === 'said')
    .filter((each) => each.entry === entry);
}
