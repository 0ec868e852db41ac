import { isTableTalk } from '../english/registers';
import { PLAINNESS } from '../search/costs';
import type { Around, FigureBeat } from './beats';
import { figuresIn, type Figure } from './figures';
import type { Lexicon } from './lexicon';
import { isSameVoice, messageOf, rollsBeside, type Line, type Said, type Throw } from './script';
import { namesIn, plainActionsIn, remarks } from './sentences';

/** Talk of a roll dies down within a few messages; what comes later is as likely about any other. */
const [MESSAGES_ON_A_VERDICT, MESSAGES_ON_A_ROLL] = [3, 5];
const JUST_AFTER = 0.2;

/** A sentence's numbers and verdicts. One that is said ahead of a roll is read just after it. */
export function figureBeats(script: readonly Line[], line: Said, lexicon: Lexicon, around: Around): FigureBeat[] {
  const rolled = [
    ...around.near.flatMap(({ roll: { faces, total } }) => (faces.length > 1 ? [] : [...faces, total ?? 0])),
    // The "Total: 9" beside a roll is that roll, however many dice it has.
    ...rollsBeside(line).flatMap(({ total, countsSuccesses }) => (total === null || countsSuccesses ? [] : total)),
  ];
  const message = messageOf(script, line);
  const isCorrection = message.some(
    (each) => isTableTalk(each.register) && (each.isStarred || remarks(each, 'correction') || remarks(each, 'apology')),
  );
  const { last, messages } = around;
  const teller = line.voice === 'gm' ? 'gm' : last && isSameVoice(last, line) ? 'roller' : undefined;
  const answers = last && messages <= 1 ? teller : undefined;
  const setting = { rolled, isRollsOwnRow: line.isRollsOwnRow, answers, isCorrection } as const;
  const figures = figuresIn(line, lexicon, setting).filter((figure) => !isTheRollItself(figure, line, lexicon));
  if (figures.length === 0) return [];

  const coming = comingRoll(script, line, lexicon, around);
  const isDeclaring = coming !== undefined && declaresABlow(message, line, lexicon);
  const isAhead = ({ claims, echo, isConditional }: Figure) => {
    const mayBeKnown = claims.some(
      ({ words }) => words.known ?? (words.implies && words.is === undefined && (isDeclaring || isConditional)),
    );
    const isOfLastRoll = echo !== undefined && echo !== coming?.roll.total;
    return !isOfLastRoll && (mayBeKnown || (coming?.entry === line.entry && (claims.length > 0 || isCorrection)));
  };
  const verdicts = figures.filter(({ token, claims }) => token.number === undefined && claims.length > 0);

  return figures.map((found) => {
    const ahead = isAhead(found) ? coming : undefined;
    const patience = found.token.number === undefined && !isCorrection ? MESSAGES_ON_A_VERDICT : MESSAGES_ON_A_ROLL;
    const most = line.voice === 'stranger' || (messages > patience && !ahead) ? PLAINNESS.alone : Infinity;
    // "A crit and a hit" tells of two rolls in their order.
    const inTurn = verdicts.length > 1 && !isCorrection ? verdicts.indexOf(found) + 1 || undefined : undefined;
    const figure = { ...found, weight: Math.min(found.weight, most), ordinal: found.ordinal ?? inTurn };
    const order = ahead ? ahead.at + JUST_AFTER : line.at;
    return { kind: 'figure', key: figure.key, order, line, figure, ahead, isCorrection };
  });
}

/** "Rolled 9 out of 20" has the shape of a fighter's health, but is a face and its die. */
function isTheRollItself({ token: { number, outOf } }: Figure, line: Said, lexicon: Lexicon): boolean {
  if (outOf === undefined) return false;
  const at = line.tokens.findIndex((each) => each.number === number && each.outOf === outOf);
  const [lead, next] = [line.tokens.slice(Math.max(0, at - 2), at), line.tokens[at + 1]];
  if (/^(?:rolled|rolls?)(?: an?)?$|^\S+ (?:rolled|rolls?)$/.test(lead.map(({ word }) => word).join(' ')))
    return lexicon.sides.includes(outOf);
  const isHealth = [lead.at(-1), next].some((each) => each?.stem === 'hp');
  return !isHealth && rollsBeside(line).some(({ sides, total }) => sides === outOf && total === number);
}

/** Damage is of the blow just struck, unless it is given with the next one's name or with what that needs. */
function declaresABlow(message: readonly Said[], line: Said, lexicon: Lexicon): boolean {
  const namesIt = (each: Said) => plainActionsIn(each).some(({ owner }) => owner !== undefined);
  const tellsItsOdds = (each: Said) =>
    figuresIn(each, lexicon).some(({ claims: [claim] }) => claim?.words.known && claim.weight >= PLAINNESS.hinted);
  return message.some((each) => (each.at <= line.at && namesIt(each)) || (each.row === line.row && tellsItsOdds(each)));
}

/** The roll that a sentence may be said ahead of. There is none for what can only be a remark on the roll before it. */
function comingRoll(script: readonly Line[], line: Said, lexicon: Lexicon, { last, next }: Around): Throw | undefined {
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

  const calls = (each: Said) => plainActionsIn(each).some(({ type }) => lexicon.rules[type]?.rolls);
  const tellsOutcome = (each: Said) =>
    figuresIn(each, lexicon).some(({ claims: [claim] }) => claim?.words.is !== undefined);
  // "Hit. Now the wolf on Ash, 40%": whoever is named after an outcome is of the next roll.
  const turnsToAnother = !tellsOutcome(line) && namesIn(line).length > 0 && since.some(tellsOutcome);
  const isOfOutcome = messageOf(script, line).some(
    (each) =>
      each.row === line.row && Math.abs(each.at - line.at) <= 1 && isTableTalk(each.register) && tellsOutcome(each),
  );
  const isOwnMessage = roll.entry === line.entry && last.entry !== line.entry;
  const firstRemark = since.find(({ isRollsOwnRow }) => !isRollsOwnRow);
  const isNewMatter = since.some(isStory) || since.some(calls) || line.entry !== firstRemark?.entry;
  const isGmsNext = line.voice === 'gm' && roll.voice === 'gm' && turnsToAnother;
  return isOwnMessage || calls(line) || isGmsNext || (isNewMatter && !isOfOutcome) ? roll : undefined;
}
