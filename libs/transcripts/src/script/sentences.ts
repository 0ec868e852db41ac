import { LIMITS, type Value } from '#engine';
import { isDenied, isFigurative, isSupposed, subjectBefore, type Person } from '../english/grammar';
import type { Nicknames } from '../english/nicknames';
import { isWithin, lengthOf, type Match } from '../english/phrasebook';
import { isTableTalk, utterancesOf, type Register } from '../english/registers';
import type { Remark } from '../english/table-talk';
import { tokensOf, type Token } from '../english/tokens';
import { isRollCommand } from '../rolls/commands';
import type { SceneMessage, Place } from '../scene/scene';
import { rowsOf } from '../transcript';
import type { Lexicon, Sign } from './lexicon';

/** A sign, where a sentence shows it. */
export interface Cue extends Match<Sign> {
  /** It is asked or supposed, and so declares nothing by itself. */
  readonly isTentative: boolean;
  /** The value that its phrase states. */
  readonly stated?: Value;
  /** Whom its clause names first, before it. */
  readonly subject: Person | undefined;
}

export type ActionCue = Cue & { readonly entry: Extract<Sign, { kind: 'action' }> };

export interface Sentence {
  /** Unique in the scene, and the same in every draft of it. */
  readonly key: string;
  readonly place: Place;
  readonly entry: SceneMessage;
  /** The whole row of the post in which it stands. */
  readonly row: string;
  readonly register: Register;
  readonly isQuestion: boolean;
  /** It has the star with which chat marks a correction: `*40`. */
  readonly isStarred: boolean;
  readonly tokens: readonly Token[];
  readonly cues: readonly Cue[];
}

const STARRED = /^[\W_]{0,3}\*[\w+-][^*]{0,80}$|^[^*]{1,80}[\w%]\*{1,2}(?:\W|$)/;

/** In Discord, whatever its author has struck out is no longer said. Elsewhere the marks are only a flourish. */
const STRUCK_OUT = /~~[^~]+~~/g;

/** The 8 of "trait difficulty 8" is no difficulty. */
const isOtherField = ({ entry: a, meant }: Match<Sign>, { entry: b, meant: other }: Match<Sign>) =>
  a.kind === 'field' &&
  b.kind === 'field' &&
  a.type === b.type &&
  a.field !== b.field &&
  meant !== undefined &&
  meant === other;

/** Takes messages apart into sentences, and finds the game's words in them. */
export class SentenceReader {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly nicknames: Nicknames,
  ) {}

  sentencesOf(entry: SceneMessage): Sentence[] {
    const { message, log, format } = entry;
    const isEmote = message.kind === 'emote' || (message.kind === 'status' && entry.rolls.length === 0);
    const opensWithAName = (text: string) => this.tokensOf(text.slice(0, 40), 'prose')[0]?.fighter !== undefined;
    const counts = new Map<number, number>();
    return rowsOf(message).flatMap(({ line, text: whole }) => {
      const typed = whole.slice(0, LIMITS.postCharacters);
      const row = format.startsWith('discord') ? typed.replace(STRUCK_OUT, '') : typed;
      const utterances = isRollCommand(row)
        ? []
        : utterancesOf({ text: row, isEmote, messageLength: message.text.length }, opensWithAName);
      return utterances.map(({ text, register }) => {
        counts.set(line, (counts.get(line) ?? 0) + 1);
        return this.sentence(entry, { log, line }, `${log}:${line}/${counts.get(line)}`, text, register, row);
      });
    });
  }

  sentence(entry: SceneMessage, place: Place, key: string, text: string, register: Register, row = text): Sentence {
    const tokens = this.tokensOf(text, register);
    const isQuestion = /\?\W{0,4}$/.test(text);
    const matches = this.lexicon.signs.find(tokens);
    const idioms = matches.filter(
      (match) =>
        match.entry.kind === 'idiom' && tokens.slice(match.from, match.to).every(({ number }) => number === undefined),
    );
    const cues = matches
      .filter(
        (match) => match.entry.kind !== 'idiom' && !isDenied(tokens, match.from) && !isFigurative(tokens, match.from),
      )
      .filter((match) => !idioms.some((idiom) => isWithin(match, idiom) && lengthOf(match) < lengthOf(idiom)))
      .filter(
        (match) =>
          !matches.some(
            (other) => isOtherField(match, other) && isWithin(match, other) && lengthOf(match) < lengthOf(other),
          ),
      )
      .map((match) => {
        const meant = tokens[match.meant ?? -1];
        return {
          ...match,
          isTentative: isQuestion || isSupposed(tokens, match.from),
          subject: subjectBefore(tokens, match.from),
          stated: meant?.number ?? meant?.written,
        };
      });
    return { key, place, entry, row, register, isQuestion, isStarred: STARRED.test(text), tokens, cues };
  }

  private tokensOf(text: string, register: Register): Token[] {
    return this.nicknames.mark(tokensOf(text), isTableTalk(register));
  }
}

export const remarks = ({ cues }: Sentence, remark: Remark): boolean =>
  cues.some(({ entry }) => entry.kind === 'remark' && entry.remark === remark);

export const isOfAction = (cue: Cue): cue is ActionCue => cue.entry.kind === 'action';

/** The actions that a sentence names in words which mean nothing else. */
export const plainActionsIn = ({ cues }: Sentence): ActionCue['entry'][] =>
  cues.filter(isOfAction).flatMap(({ entry }) => (entry.level === 'says' ? entry : []));

export const namesIn = ({ tokens }: Sentence): string[] => tokens.flatMap(({ fighter }) => fighter ?? []);

/** The fighter with whose name a sentence opens, but for a word or two such as "The" or "Then". */
export function subjectOf({ tokens }: Sentence): string | undefined {
  return tokens.slice(0, tokens[0]?.word === 'the' || tokens[0]?.word === 'then' ? 3 : 1).find(({ fighter }) => fighter)
    ?.fighter;
}
