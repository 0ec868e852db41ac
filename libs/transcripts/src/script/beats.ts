import { fighterOf, firstPersonIn, type Person } from '../english/grammar';
import { isTableTalk } from '../english/registers';
import { DECLARING, PLAINNESS } from '../search/costs';
import { contextOf } from './context';
import { figuresIn, type Figure } from './figures';
import type { Lexicon } from './lexicon';
import { isSameVoice, type Line, type Said, type Throw } from './script';
import { remarks, type Cue } from './sentences';

interface Keyed {
  readonly key: string;
  /** Where in the script it is read, which need not be where it was said. */
  readonly order: number;
}

export interface RollBeat extends Keyed {
  readonly kind: 'roll';
  readonly line: Throw;
}

export interface FigureBeat extends Keyed {
  readonly kind: 'figure';
  readonly line: Said;
  readonly figure: Figure;
  /** The roll that it was said ahead of, and may be about. */
  readonly ahead: Throw | undefined;
  readonly isCorrection: boolean;
}

/** Words that may declare an action with no roll. */
export interface DeclarationBeat extends Keyed {
  readonly kind: 'declaration';
  readonly line: Said;
  readonly type: string;
  readonly weight: number;
  readonly subject: Person | undefined;
}

export interface JoinBeat extends Keyed {
  readonly kind: 'join';
  readonly line: Line;
  readonly fighter: string;
}

export interface EndBeat extends Keyed {
  readonly kind: 'end';
  readonly line: Line;
}

/** One thing in a log that calls for a reading. */
export type Beat = RollBeat | FigureBeat | DeclarationBeat | JoinBeat | EndBeat;

const [JUST_BEFORE, JUST_AFTER, AFTER_ITS_FIGURES] = [-0.2, 0.2, 0.4];
/** Talk of a roll dies down within a few messages; what comes later is as likely about any other. */
const [MESSAGES_ON_A_VERDICT, MESSAGES_ON_A_ROLL] = [3, 5];
const CROSSED_ROLLS = 3;

export function beatsOf(script: readonly Line[], lexicon: Lexicon): Beat[] {
  const throws = withoutMisthrows(script, lexicon);
  const beats: Beat[] = [];
  let [rolled, messages] = [0, 0];
  for (const line of script) {
    if (line.kind === 'throw') {
      beats.push({ kind: 'roll', key: line.key, order: line.at, line });
      if (line === throws[rolled]) [rolled, messages] = [rolled + 1, 0];
      continue;
    }
    if (line.entry !== script[line.at - 1]?.entry) messages++;
    const around = {
      last: throws[rolled - 1],
      near: throws.slice(Math.max(0, rolled - 2), rolled + 1),
      next: throws.slice(rolled, rolled + CROSSED_ROLLS),
    };
    const figures = figureBeats(script, line, lexicon, around, messages);
    beats.push(...declarationBeats(script, line, lexicon, around));
    for (const figure of figures) beats.push(figure.isCorrection ? besideWhatItCorrects(figure, beats) : figure);
  }
  const line = script.at(-1);
  return line ? [...beats, { kind: 'end', key: 'end', order: script.length, line }] : beats;
}

/** What was said for a roll is for the next one, where the roller picked up a die that the game does not have. */
function withoutMisthrows(script: readonly Line[], { sides }: Lexicon): Throw[] {
  return script
    .filter((line) => line.kind === 'throw')
    .filter((each, index, throws) => {
      const next = throws[index + 1];
      return each.roll.sides === null || sides.includes(each.roll.sides) || !next || !isSameVoice(next, each);
    });
}

/** A bare correction is about the same roll as the figure that its author gave last. */
function besideWhatItCorrects(correction: FigureBeat, beats: readonly Beat[]): FigureBeat {
  const { line, figure } = correction;
  const earlier = beats
    .slice(-30)
    .findLast((beat) => beat.kind === 'roll' || (beat.kind === 'figure' && isSameVoice(beat.line, line)));
  if (earlier?.kind !== 'figure' || figure.weight > PLAINNESS.alone) return correction;
  return { ...correction, ahead: earlier.ahead, order: Math.max(line.at, earlier.order) };
}

interface Around {
  readonly last: Throw | undefined;
  readonly near: readonly Throw[];
  readonly next: readonly Throw[];
}

function figureBeats(
  script: readonly Line[],
  line: Said,
  lexicon: Lexicon,
  { last, near, next }: Around,
  messages: number,
): FigureBeat[] {
  const rolled = near.flatMap(({ roll: { faces, total } }) => (faces.length > 1 ? [] : [...faces, total ?? 0]));
  const message = messageOf(script, line);
  const isCorrection = message.some(
    (each) => isTableTalk(each.register) && (each.isStarred || remarks(each, 'correction') || remarks(each, 'apology')),
  );
  const figures = figuresIn(line, lexicon, { rolled, isRollsOwnRow: line.isRollsOwnRow, isCorrection });
  const coming = figures.length > 0 ? comingRoll(script, line, lexicon, last, next) : undefined;
  // Damage is of the blow just struck, unless it is given with what the next one needs or with its name.
  const isDeclaring = message.some(
    (each) =>
      (each.at <= line.at &&
        each.cues.some(
          ({ entry: sign }) => sign.kind === 'action' && sign.owner !== undefined && sign.level === 'says',
        )) ||
      (each.row === line.row &&
        coming !== undefined &&
        figuresIn(each, lexicon).some(({ claims: [claim] }) => claim?.words.known && claim.weight >= PLAINNESS.hinted)),
  );

  const verdicts = figures.filter(({ token, claims }) => token.number === undefined && claims.length > 0);
  return figures.map((found) => {
    const mayBeAhead =
      found.claims.some(
        ({ words }) => words.known ?? (words.implies && words.is === undefined && (isDeclaring || found.isConditional)),
      ) || coming?.entry === line.entry;
    const isOfLastRoll = found.echo !== undefined && found.echo !== coming?.roll.total;
    const ahead = mayBeAhead && !isOfLastRoll && (found.claims.length > 0 || isCorrection) ? coming : undefined;
    const isLate =
      messages > (found.token.number === undefined && !isCorrection ? MESSAGES_ON_A_VERDICT : MESSAGES_ON_A_ROLL);
    const most = line.voice === 'stranger' || (isLate && !ahead) ? PLAINNESS.alone : Infinity;
    // "A crit and a hit" tells of two rolls in their order.
    const inTurn = verdicts.length > 1 && !isCorrection ? verdicts.indexOf(found) + 1 || undefined : undefined;
    const figure = { ...found, weight: Math.min(found.weight, most), ordinal: found.ordinal ?? inTurn };
    return {
      kind: 'figure',
      key: figure.key,
      order: ahead ? ahead.at + JUST_AFTER : line.at,
      line,
      figure,
      ahead,
      isCorrection,
    };
  });
}

/** The sentences of its message that stand near one. */
export function messageOf(script: readonly Line[], { at, entry }: Said): Said[] {
  return script
    .slice(Math.max(0, at - 8), at + 9)
    .filter((each) => each.kind === 'said')
    .filter((each) => each.entry === entry);
}

/** The roll that a sentence may be said ahead of. There is none for what can only be a remark on the roll before it. */
function comingRoll(
  script: readonly Line[],
  line: Said,
  lexicon: Lexicon,
  last: Throw | undefined,
  next: readonly Throw[],
): Throw | undefined {
  const [soon] = next;
  if (line.isRollsOwnRow || !soon) return undefined;
  const isOwn = (roll: Throw) => line.voice !== 'fighter' || roll.voice === 'gm' || isSameVoice(roll, line);
  const followsItsRoll = last !== undefined && isOwn(last);
  const roll = (followsItsRoll ? [soon] : next).find(isOwn);

  const since = script.slice(Math.max(last?.at ?? 0, line.at - 30), line.at + 1).filter((each) => each.kind === 'said');
  const isStory = (each: Said) =>
    each.register === 'prose' &&
    (line.voice === 'fighter' ? isSameVoice(each, line) : each.entry !== line.entry || roll?.voice === 'gm');
  if (!roll || !followsItsRoll) return roll === soon || since.some(isStory) ? roll : undefined;

  const calls = (each: Said) =>
    each.cues.some(
      ({ entry: sign }) => sign.kind === 'action' && sign.level === 'says' && lexicon.rules[sign.type]?.rolls,
    );
  const talk = messageOf(script, line).filter(
    (each) => each.row === line.row && Math.abs(each.at - line.at) <= 1 && isTableTalk(each.register),
  );
  const tellsOutcome = talk.some((each) =>
    figuresIn(each, lexicon).some(({ claims: [claim] }) => claim?.words.is !== undefined),
  );
  const isOwnMessage = roll.entry === line.entry && last.entry !== line.entry;
  return isOwnMessage ||
    calls(line) ||
    (!tellsOutcome && (since.some(isStory) || since.some(calls) || line.entry !== since[0]?.entry))
    ? roll
    : undefined;
}

function declarationBeats(script: readonly Line[], line: Said, lexicon: Lexicon, around: Around): DeclarationBeat[] {
  const best = new Map<string, { cue: Cue; weight: number }>();
  for (const cue of line.cues) {
    const { entry: sign } = cue;
    if (sign.kind !== 'action' || cue.isTentative || (sign.owner && line.fighter && sign.owner !== line.fighter))
      continue;
    const mayGoUnrolled =
      lexicon.wordsOf(sign.type).mayGoUnrolled && (sign.level === 'says' || sign.owner) && !line.isRollsOwnRow;
    if (lexicon.rules[sign.type]?.rolls && !mayGoUnrolled) continue;
    const weight = Math.min(weightOf(line, cue), line.voice === 'stranger' ? DECLARING.talkHint : Infinity);
    if (weight > (best.get(sign.type)?.weight ?? 0)) best.set(sign.type, { cue, weight });
  }
  // "Moves 4 m into cover" is one action.
  const told = messageOf(script, line).flatMap(({ cues }) =>
    cues.flatMap(({ entry: sign }) => (sign.kind === 'action' && sign.level === 'says' ? sign.type : [])),
  );
  const [soon] = around.next;
  const rolls = line.entry.rolls.length > 0 || soon?.voice === 'gm' || (soon !== undefined && isSameVoice(soon, line));
  const usual = Object.keys(lexicon.rules).filter((type) => rolls && lexicon.wordsOf(type).usual);
  const isPartOfAnother = (type: string) =>
    [...told, ...usual].some((other) => lexicon.wordsOf(other).includes?.includes(type));
  return [...best]
    .filter(([type]) => !isPartOfAnother(type))
    .sort(([, a], [, b]) => a.cue.from - b.cue.from)
    .map(([type, { cue, weight }]) => {
      const named = firstPersonIn(line.tokens.slice(cue.from, cue.to).filter(({ fighter }) => fighter));
      const owner = cue.entry.kind === 'action' && line.fighter === undefined ? cue.entry.owner : undefined;
      const subject = owner
        ? { fighter: owner }
        : cue.entry.kind === 'action' && cue.entry.level === 'spoken'
          ? undefined
          : (cue.subject ?? (fighterOf(named) && lexicon.rules[type]?.impersonal ? named : undefined));
      return {
        kind: 'declaration',
        key: `${line.key}:${type}`,
        order: orderOf(script, line, cue, lexicon, around),
        line,
        type,
        weight,
        subject,
      };
    });
}

function weightOf({ register, tokens, fighter }: Said, { entry: sign, from, to, subject }: Cue): number {
  if (sign.kind !== 'action' || sign.level === 'rolledAs') return 0;
  if (sign.level === 'spoken') return DECLARING.spoken;
  if (sign.level === 'hints') return register === 'aside' ? DECLARING.talkHint : DECLARING.proseHint;
  // "Yield!" is a demand.
  const [first] = tokens;
  const isDemand =
    register === 'plain' && !sign.owner && from === 0 && to === 1 && !/(?:s|ing|ed)$/.test(first?.word ?? '');
  if (register === 'speech') return fighter !== undefined && fighterOf(subject) === fighter ? DECLARING.prose : 0;
  if (isDemand) return 0;
  return register === 'aside' ? DECLARING.talk : register === 'plain' ? DECLARING.plain : DECLARING.prose;
}

/** In "fires, then takes cover", the cover comes after the roll, wherever that stands in the log. */
function orderOf(script: readonly Line[], line: Said, cue: Cue, lexicon: Lexicon, { last, next }: Around): number {
  const roll = [next[0], last].find(
    (each) =>
      each?.fighter !== undefined &&
      each.fighter === line.fighter &&
      contextOf(script, each, each.fighter).some((heard) => heard.sentence === line && heard.weight === 1),
  );
  if (!roll?.fighter) return line.at;
  const isOfRoll = ({ entry: sign }: Cue) =>
    sign.kind === 'action' &&
    sign.level !== 'rolledAs' &&
    lexicon.rules[sign.type]?.rolls &&
    lexicon.wordsOf(sign.type).usual;
  const own = script
    .slice(Math.max(0, line.at - 10), line.at + 10)
    .filter((each) => each.kind === 'said')
    .filter((each) =>
      contextOf(script, roll, line.fighter ?? '').some(({ sentence, weight }) => sentence === each && weight === 1),
    );
  const isSameAction = ({ entry: sign }: Cue) =>
    sign.kind === 'action' && sign.type === (cue.entry as { type: string }).type;
  const first = own.find((each) => each.cues.some(isSameAction)) ?? line;
  const from = first.cues.find(isSameAction)?.from ?? cue.from;
  const blows = own
    .filter(({ register }) => register === first.register || first.register !== 'prose')
    .flatMap((each) =>
      each.cues.filter(isOfRoll).map((blow) => (each.at === first.at ? blow.from - from : each.at - first.at)),
    );
  if (blows.length === 0 || blows.includes(0)) return line.at;
  const comesAfter = blows.every((offset) => offset < 0);
  if (roll.at > line.at) return comesAfter ? roll.at + AFTER_ITS_FIGURES : line.at;
  return comesAfter || first.register !== 'prose' ? line.at : roll.at + JUST_BEFORE;
}
