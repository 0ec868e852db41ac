import { baseName, targetsOf, type Working } from '#engine';
import { fighterOf } from '../english/grammar';
import type { FigureBeat } from '../script/beats';
import type { ClaimMeaning } from '../script/meanings';
import type { Lexicon } from '../script/lexicon';
import { isSameVoice, rollsBeside, type Said } from '../script/script';
import { remarks } from '../script/sentences';
import type { Stage } from './candidate';
import { PLAINNESS, REMOTE } from './costs';
import { latest, type Played } from './rehearsal';

/** How many actions back a claim can reach. */
export const CLAIM_REACH = 6;

/** A figure, as a claim of one action's value. */
export interface Fit {
  readonly played: Played;
  readonly meaning: ClaimMeaning;
  readonly working: Working;
  /** What it costs to hold that the figure is about this action. */
  readonly remoteness: number;
}

/** An action, and those that were rolled between it and a figure. */
interface Interval {
  readonly played: Played;
  readonly since: readonly Played[];
  /** Those of them that the figure could be about instead. */
  readonly rivals: readonly Played[];
  /** Someone has said, between its roll and the last of them, that they pass. */
  readonly spansAPass: boolean;
}

/** Every value of the recent actions that a figure may be a claim of. */
export function fitsOf({ lexicon, script }: Stage, beat: FigureBeat, recent: readonly Played[]): Fit[] {
  const named = [beat.figure.object, beat.figure.subject].map(fighterOf);
  return recent.flatMap((played, index) => {
    if (!maySpeakOf(beat.line, played)) return [];
    const meanings = mending(lexicon, beat, played) ?? beat.figure.claims;
    const workingOf = ({ step }: Played, { words }: ClaimMeaning) => {
      const workings = step.workings.filter(({ name }) => baseName(name) === words.value);
      const unclaimed = workings.find(({ name }) => !played.figures?.[name]);
      return workings.find(({ name }) => named.some((id) => name.endsWith(`:${id}`))) ?? unclaimed ?? workings[0];
    };
    const since = recent.slice(0, index).filter((each) => each.throws && each.at < beat.line.at);
    const rivals = since.filter((each) => meanings.some((meaning) => workingOf(each, meaning)));
    const spansAPass = script
      .slice(played.at, since[0]?.at ?? 0)
      .some((line) => line.kind === 'said' && remarks(line, 'pass'));
    return meanings.flatMap((meaning) => {
      const working = workingOf(played, meaning);
      const remoteness = working ? remotenessOf(beat, meaning, { played, since, rivals, spansAPass }) : Infinity;
      return working && remoteness < Infinity ? { played, meaning, working, remoteness } : [];
    });
  });
}

/** What stands in a roll's own line is about that roll's action, and no other. */
export const maySpeakOf = (line: Said, { throws = [] }: Played): boolean =>
  !line.isRollsOwnRow || throws.some(({ roll }) => rollsBeside(line).includes(roll));

/** A correction need not name what it corrects: "*80" is whichever wrong figure it puts right. */
function mending({ claims }: Lexicon, { figure, isCorrection }: FigureBeat, { step }: Played) {
  if (!isCorrection) return undefined;
  const { value = '', expected: said } =
    step.findings.find(
      ({ expected }) => typeof expected === 'number' && Math.abs(expected) === Math.abs(figure.token.number ?? NaN),
    ) ?? {};
  const words = claims.find((each) => each.is === undefined && each.value === baseName(value));
  return words && said !== undefined ? [{ words, said, weight: PLAINNESS.stated }] : undefined;
}

/** Everyone rolls for initiative at once, and each then tells their own total. */
export const isOwnInitiative = ({ at, step }: Played, line: Said): boolean =>
  at < line.at && step.action.actor === line.fighter && step.facts.some(({ type }) => type === 'InitiativeRolled');

function remotenessOf(beat: FigureBeat, meaning: ClaimMeaning, interval: Interval): number {
  const { line, figure } = beat;
  const { played, since } = interval;
  if (isEchoed(played, beat) && (figure.token.number === undefined || meaning.weight >= PLAINNESS.hinted)) return 0;
  if (isOwnInitiative(played, line) && since.every((each) => each.declaration.type === played.declaration.type))
    return 0;
  return played.at > line.at ? saidBefore(beat, meaning, played) : saidAfter(beat, meaning, interval);
}

const isEchoed = ({ throws = [] }: Played, { figure }: FigureBeat) =>
  throws.some(({ roll }) => roll.total === figure.echo);

const SOMEONE_ELSE = Symbol('you');

/** A figure is its speaker's own, unless they say whose it is. */
const ownerOf = ({ figure: { subject }, line }: FigureBeat): string | typeof SOMEONE_ELSE | undefined =>
  subject === 'second' ? SOMEONE_ELSE : (fighterOf(subject) ?? line.fighter);

/** Damage is to whoever is struck, and any other number belongs to whoever rolls. */
function ofAnother(beat: FigureBeat, { words }: ClaimMeaning, { step: { action } }: Played): number {
  const owner = ownerOf(beat);
  const speaker = beat.line.fighter;
  if (words.implies && words.is === undefined) {
    const { object } = beat.figure;
    const isMisplaced =
      speaker !== undefined &&
      (object === 'first' ? action.actor === speaker : object === 'second' && targetsOf(action).includes(speaker));
    return isMisplaced ? REMOTE.anothers : 0;
  }
  const isOwned = words.known ?? (words.is === undefined && beat.figure.subject !== undefined);
  if (!isOwned || owner === undefined || owner === action.actor) return 0;
  const isAnothers =
    owner === SOMEONE_ELSE ? action.actor === speaker : owner === speaker || !targetsOf(action).includes(owner);
  return isAnothers ? REMOTE.anothers : 0;
}

function saidBefore(beat: FigureBeat, meaning: ClaimMeaning, played: Played): number {
  const { line, figure, ahead } = beat;
  const { known, implies, is } = meaning.words;
  if (!ahead || !played.throws?.includes(ahead)) return Infinity;
  if (known ?? ahead.entry === line.entry) return ofAnother(beat, meaning, played);
  // Of what comes of a roll, only the damage can be told ahead of it.
  if (!implies || is !== undefined) return Infinity;
  return ofAnother(beat, meaning, played) + (figure.isConditional ? 0 : REMOTE.slight);
}

function saidAfter(beat: FigureBeat, meaning: ClaimMeaning, interval: Interval): number {
  const { line, figure, ahead } = beat;
  const { played, since, rivals } = interval;
  const { actor, type } = played.declaration;
  const isInItsMessage = ({ throws }: Played) => throws?.[0]?.entry === line.entry;
  if (rivals.some(isInItsMessage) && !isInItsMessage(played)) return Infinity;
  // A GM speaks for everyone, and is done with a roll once its value has been given.
  const isDoneWith =
    line.fighter === undefined
      ? played.figures?.[meaning.words.value] !== undefined && !beat.isCorrection
      : since.length > 0 || actor !== line.fighter;
  const hasMovedOn = ahead?.entry === line.entry ? !isInItsMessage(played) : ahead && meaning.words.known && isDoneWith;
  if (hasMovedOn || rivals.some((each) => isEchoed(each, beat))) return REMOTE.overtaken;

  // Several blows may be rolled in a row, and told of together.
  const isAlike = (other?: Played) => other?.declaration.actor === actor && other?.declaration.type === type;
  const isBatch = since.every(isAlike) && !interval.spansAPass;
  if (figure.ordinal && isBatch && (since.length > 0 || isAlike(played.previous))) {
    const earlier = latest(played.previous, CLAIM_REACH).findIndex((each) => !isAlike(each));
    return figure.ordinal === (earlier === -1 ? played.step.number : earlier + 1) ? 0 : Infinity;
  }

  const whose = ofAnother(beat, meaning, played);
  if (rivals.length === 0)
    return whose + REMOTE.eachRoll * since.filter((each) => !isSameVoice(each.throws?.[0] ?? line, line)).length;
  // "He fails and she succeeds" tells of the last two rolls, whoever made them.
  if (isBatch || (figure.ordinal && figure.token.number === undefined && since.length === 1))
    return whose + REMOTE.batch;
  if (isAnswered(interval) && figure.token.number !== undefined) {
    const owner = ownerOf(beat);
    if (owner === actor) return 0;
    if (owner === SOMEONE_ELSE || meaning.weight < PLAINNESS.stated) return REMOTE.slight;
  }
  const isOpen = isSpeakersLatest(line, interval) && !played.figures?.[meaning.words.value];
  return whose + (isOpen ? REMOTE.slight : REMOTE.overtaken);
}

/** All that has been rolled since is the defence against it. */
const isAnswered = ({ played, since }: Interval) =>
  since.length === 1 &&
  since[0]?.step.facts.some((fact) => fact.type === 'ResponseSettled' && fact.action === played.step.number);

/** Posts cross, so a player may still be speaking of the last thing that they did or had done to them. */
function isSpeakersLatest({ fighter }: Said, { played, rivals }: Interval): boolean {
  if (fighter === undefined) return false;
  const isActor = ({ step }: Played) => step.action.actor === fighter;
  const isParty = (each: Played) => isActor(each) || targetsOf(each.step.action).includes(fighter);
  return isActor(played) ? !rivals.some(isActor) : isParty(played) && !rivals.some(isParty);
}
