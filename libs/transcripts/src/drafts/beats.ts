import { isRollCommand } from '../rolls/commands';
import type { Cast } from '../scene/cast';
import type { DiceBots } from '../scene/dice-evidence';
import type { Entry, Place } from '../scene/scene';
import { rowsOf, type Roll } from '../transcript';
import { readClaims, type Claim, type ClaimWording } from './claims';

interface Located {
  entry: Entry;
  place: Place;
  /** Unique in the scene, and the same in every draft of it. */
  key: string;
}

/** One row of a post by a fighter, a GM or an unnamed narrator. */
export interface Passage extends Located {
  kind: 'passage';
  text: string;
  /** The fighter who wrote it. */
  author: string | undefined;
  claims: Claim[];
  /** Out of character, and with no claim in it. */
  isAside: boolean;
}

export interface Throw extends Located {
  kind: 'throw';
  roll: Roll;
  /** The fighter for whom it is known to be rolled. */
  fighter: string | undefined;
  isByBot: boolean;
  /** The claims in the roll's own row or label. */
  claims: Claim[];
}

export type Beat = Passage | Throw;

const OUT_OF_CHARACTER = /^(?:\(\(|\[\[|\{\{|\/\/|[[(]?ooc\b)/i;
/** These rows are a player's own words, which can hold claims besides the roll. */
const TYPED_WORDINGS = ['typed', 'plain'];
const LONGEST_ROW = 8000;

/** The scene as the rows and rolls that bear on the fight, in order. Bystanders' talk is left out. */
export function beatsOf(
  entries: readonly Entry[],
  cast: Cast,
  bots: DiceBots,
  wordings: readonly ClaimWording[],
): Beat[] {
  const used = new Map<string, number>();
  const locate = (entry: Entry, line: number): Located => {
    const key = `${entry.log}:${line}`;
    used.set(key, (used.get(key) ?? 0) + 1);
    return { entry, place: { log: entry.log, line }, key: used.get(key) === 1 ? key : `${key}.${used.get(key)}` };
  };

  return entries.flatMap((entry) => {
    const { message } = entry;
    const speaker = cast.speaker(message.speaker);
    const isByBot = bots.spoke(message);
    const isHeard =
      speaker?.role !== 'bystander' && !(isByBot && entry.rolls.length > 0) && !isRollCommand(message.text);
    const author = message.kind === 'status' ? narrated(entry, cast) : speaker?.fighter;
    const isNotice = message.kind === 'status' && author === undefined;
    const rows = rowsOf(message);
    const rollsByLine = new Map(entry.rolls.map(({ line }): [number, Roll[]] => [line, []]));
    for (const roll of entry.rolls) rollsByLine.get(roll.line)?.push(roll);

    return rows.flatMap(({ line, text: whole }, index): Beat[] => {
      const text = whole.slice(0, LONGEST_ROW);
      // Where several rows share a line of the file, its rolls go with the last of them.
      const rolls = rows[index + 1]?.line === line ? [] : (rollsByLine.get(line) ?? []);
      const throws = rolls.map((roll): Throw => {
        const isTyped = TYPED_WORDINGS.includes(roll.wording) || roll.wording.includes('{');
        const claims = readClaims(isTyped ? text : (roll.label ?? ''), wordings);
        return {
          kind: 'throw',
          ...locate(entry, line),
          roll,
          fighter: cast.speaker(roll.roller)?.fighter,
          isByBot,
          claims,
        };
      });
      if (throws.length > 0 || !isHeard || isNotice || text.trim() === '') return throws;
      const claims = readClaims(text, wordings);
      const isAside = claims.length === 0 && isOutOfCharacter(text);
      return [{ kind: 'passage', ...locate(entry, line), text, author, claims, isAside }];
    });
  });
}

/** A Minecraft server may show an emote as a bare sentence, which then begins with its author's name. */
function narrated({ format, message: { text } }: Entry, cast: Cast): string | undefined {
  if (format !== 'minecraft' || / (?:joined|left) the game$/.test(text)) return undefined;
  return cast.namedIn(
    text
      .slice(0, 200)
      .replace(/^(?:\[[^\]]{1,30}\] ?){0,4}/, '')
      .split(' ', 1)[0] ?? '',
  )[0];
}

export const isOutOfCharacter = (text: string): boolean => OUT_OF_CHARACTER.test(text);

/** A post that declares something, as against a word of table talk. */
export function isPost({ entry, text, claims, isAside }: Passage): boolean {
  return (
    !isAside && (entry.message.kind !== 'say' || text.length >= 60 || claims.some(({ kind }) => kind === 'declared'))
  );
}
