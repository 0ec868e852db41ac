import type { Message, Transcript } from '../transcript';
import { readFaces } from './notation';
import type { Subject } from './sentences/subject';

/** A roll as one line shows it. What the line leaves out is worked out afterwards. */
export interface Shown {
  roller?: string | undefined;
  expression?: string | undefined;
  sides?: number | undefined;
  faces?: number[] | undefined;
  dropped?: number[] | undefined;
  total?: number | undefined;
  label?: string | undefined;
  countsSuccesses?: boolean | undefined;
  /** In a sentence: the words before it, which may or may not name the roller. */
  subject?: Subject;
  /** Whom a row above it mentions. That is the roller if a bot is speaking. */
  addressee?: string | undefined;
  /** The word that it hangs on, which tells a second roll from the first one put in other words. */
  form?: string;
  /** It names its dice and shows its working. */
  isWorked?: boolean;
  /** Neither dice nor rolling are mentioned: "got 63". */
  isVague?: boolean;
  /** From a person, these words would be no roll: "Kit: 62". */
  needsDiceSpeaker?: boolean | undefined;
}

/** What surrounds a row, for the bots that spread a roll over several. */
export interface Surroundings {
  format: Transcript['format'];
  message: Message;
  /** The message's first row. */
  heading: string;
  isFirstRow: boolean;
  /** The same speaker's nearest rows before this one, nearest first, and their next row. */
  before(): string[];
  after(): string;
  /** The row that this one could complete: the last of theirs, if nobody has spoken since. */
  above(): string;
  /** The dice in this person's unanswered command. */
  askedBy(name: string): string | undefined;
}

/** One way of showing a roll. Every pattern is anchored or bounded, so no line can make it slow. */
export interface Wording {
  name: string;
  /** Where the line names no roller, the speaker rolled, rather than a bot on someone's command. */
  isFirstPerson?: boolean;
  read(row: string, around: Surroundings): Shown[];
}

export type Groups = Partial<Record<string, string>>;

/** A roller's name at the start of a row, after any of a server's tags. */
export const ROLLER = String.raw`(?:\[[^\]]{1,24}\] ){0,3}(?<roller>[^\s:"“][^:"“]{0,63}?)`;
export const TOTAL = String.raw`(?<total>-?\d{1,9}(?:\.\d{1,6})?)`;

/** The usual reading of a pattern's named groups. */
export function fromGroups({ roller, expression, sides, faces, total, label }: Groups): Shown {
  return {
    roller,
    expression,
    label,
    sides: sides === undefined ? undefined : Number(sides),
    total: total === undefined ? undefined : Number(total),
    ...(faces !== undefined && readFaces(faces)),
  };
}

export function wording(
  name: string,
  pattern: string,
  build: (groups: Groups, around: Surroundings) => Shown | Shown[] = fromGroups,
): Wording {
  const compiled = new RegExp(pattern, 'u');
  return {
    name,
    read(row, around) {
      const groups = compiled.exec(row)?.groups;
      return groups ? [build(groups, around)].flat() : [];
    },
  };
}
