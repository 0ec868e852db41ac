import { isTableTalk } from '../english/registers';
import { EVIDENCE } from '../search/costs';
import type { Sign } from './lexicon';
import { isSameVoice, type Line, type Said, type Throw } from './script';
import { namesIn, plainActionsIn, remarks, type Cue, type Sentence } from './sentences';

/** A sentence that may tell what an action is. */
export interface Heard {
  readonly sentence: Sentence;
  /** From 0 to 1: how surely it is about this action and not a neighbour. */
  readonly weight: number;
  readonly side: 'before' | 'after' | 'label';
  /** It is someone else's word to the actor, such as a GM's call for a roll. */
  readonly isCall?: boolean;
  /** The call is from someone who is not known to have a part in the fight. */
  readonly isStrangers?: boolean;
  /** It may as well be about the actor's roll before this one. */
  readonly isShared?: boolean;
}

export type Context = readonly Heard[];

/** No post is this many sentences from its roll. */
const REACH = 60;
const [FAINT, DISTANT] = [0.3, 0.5];

/** What was said around a roll, if it is `actor`'s. Some tables post and then roll, and some roll and then post. */
export function contextOf(script: readonly Line[], roll: Throw, actor: string): Context {
  const isOwn = (line: Line) => isSameVoice(line, roll) || (line.kind === 'said' && line.fighter === actor);
  const back = script.slice(Math.max(0, roll.at - REACH), roll.at).toReversed();
  const before = saidBefore(back, roll, actor, isOwn);
  const hasPost = before.some(
    ({ sentence, weight, isCall, isShared }) => sentence.register === 'prose' && weight === 1 && !isCall && !isShared,
  );
  const after = saidAfter(script.slice(roll.at + 1, roll.at + REACH), roll, isOwn, hasPost);
  const postsAfter = !hasPost && after.some(({ sentence, weight }) => sentence.register === 'prose' && weight === 1);
  // An onlooker's "use the fireball!" counts for little against what the actor says that they do.
  const hasSaidWhat = before.some(
    ({ sentence, weight, isCall }) => weight === 1 && !isCall && plainActionsIn(sentence).length > 0,
  );
  const isFaint = ({ isCall, isStrangers }: Heard) => (isCall ? isStrangers && hasSaidWhat : postsAfter);
  return [
    ...before.toReversed().map((heard) => (isFaint(heard) ? { ...heard, weight: FAINT } : heard)),
    ...(roll.label ? [{ sentence: roll.label, weight: 1, side: 'label' as const }] : []),
    ...after,
  ];
}

const isOwnStory = ({ isCall, sentence }: Heard) => !isCall && sentence.register === 'prose';

/** Whose rolls lie between a sentence and the roll that it may be about. */
interface Passed {
  readonly othersRolled: boolean;
  readonly ownRolled: boolean;
}

/** Goes back from a roll, stretch by stretch, as far as the actor's post. The nearest sentence comes first. */
function saidBefore(back: readonly Line[], roll: Throw, actor: string, isOwn: (line: Line) => boolean): Heard[] {
  const heard: Heard[] = [];
  const passed = { othersRolled: false, ownRolled: false };
  // A message that holds both a post and its roll needs nothing from its author's earlier ones.
  const isOfEarlierMessage = ({ entry, speaker }: Said) =>
    entry !== roll.entry &&
    (passed.othersRolled || entry.rolls.length > 0) &&
    speaker === roll.entry.message.speaker &&
    heard.some(({ sentence }) => sentence.entry === roll.entry);

  for (const { said, until } of betweenRolls(back)) {
    const followsOwnRoll = until !== undefined && isOwn(until);
    for (const sentence of said) {
      if (isOwn(sentence)) {
        if (!isOfEarlierMessage(sentence)) heard.push(...asOwnWords(sentence, followsOwnRoll, passed));
      } else if (sentence.voice !== 'fighter') heard.push(...asCall(sentence, actor, passed));
      // Whatever came before another fighter's post was an earlier turn.
      else if (sentence.register === 'prose' && heard.some(isOwnStory))
        return passed.ownRolled ? heard : heard.map((each) => ({ ...each, isShared: false }));
    }
    // One post may be followed by several rolls, but not by a whole turn of someone else's.
    if (heard.some(isOwnStory) || (followsOwnRoll ? passed.othersRolled : passed.ownRolled)) break;
    passed[followsOwnRoll ? 'ownRolled' : 'othersRolled'] = true;
  }
  return heard;
}

function asOwnWords(sentence: Said, followsOwnRoll: boolean, { othersRolled, ownRolled }: Passed): Heard[] {
  const isOfEarlierRoll = followsOwnRoll && (sentence.isRollsOwnRow || (othersRolled && sentence.register !== 'prose'));
  const weight = !othersRolled ? 1 : followsOwnRoll ? FAINT : DISTANT;
  return isOfEarlierRoll ? [] : [{ sentence, weight, side: 'before', isShared: followsOwnRoll || ownRolled }];
}

function asCall(sentence: Said, actor: string, { othersRolled, ownRolled }: Passed): Heard[] {
  const named = namesIn(sentence);
  const isToActor = named.includes(actor) || remarks(sentence, 'everyone') || (named.length === 0 && !othersRolled);
  return ownRolled
    ? []
    : [
        {
          sentence,
          weight: isToActor ? 1 : FAINT,
          side: 'before',
          isCall: true,
          isStrangers: sentence.voice === 'stranger',
        },
      ];
}

function saidAfter(ahead: readonly Line[], roll: Throw, isOwn: (line: Line) => boolean, hasPost: boolean): Heard[] {
  // One post may follow several rolls.
  const stretches = betweenRolls(ahead);
  const isSilent = ({ said, until }: Stretch) =>
    until !== undefined && isOwn(until) && said.every((each) => each.isRollsOwnRow || !isOwn(each));
  const [next, further] = hasPost
    ? stretches
    : stretches.slice(
        Math.max(
          0,
          stretches.findIndex((each) => !isSilent(each)),
        ),
      );
  const isForNextRoll = (stretch?: Stretch) => stretch?.until !== undefined && isOwn(stretch.until);
  const own = (stretch?: Stretch) => stretch?.said.filter(isOwn) ?? [];
  const firstEntry = own(next)[0]?.entry;
  const near = own(next)
    .filter((each) => !each.isRollsOwnRow || next === stretches[0])
    .map((sentence): Heard => {
      const isOnRow = sentence.isRollsOwnRow && sentence.entry === roll.entry;
      const isLaterPost = sentence.entry !== firstEntry && sentence.register === 'prose';
      const isFaint =
        !isOnRow &&
        (sentence.voice === 'gm' || isForNextRoll(next) || isLaterPost || (hasPost && !isTableTalk(sentence.register)));
      return { sentence, weight: isFaint ? FAINT : 1, side: 'after' };
    });
  // An attack and its defence may both be rolled before either is written.
  const isUnwritten =
    !hasPost &&
    own(next).every(({ isRollsOwnRow }) => isRollsOwnRow) &&
    !isForNextRoll(next) &&
    !isForNextRoll(further);
  return [
    ...near,
    ...(isUnwritten ? own(further).map((sentence): Heard => ({ sentence, weight: DISTANT, side: 'after' })) : []),
  ];
}

interface Stretch {
  readonly said: Said[];
  until?: Throw;
}

function betweenRolls(lines: readonly Line[]): Stretch[] {
  const stretches: Stretch[] = [{ said: [] }];
  for (const line of lines) {
    const open = stretches.at(-1) ?? { said: [] };
    if (line.kind === 'said') open.said.push(line);
    else if (line.voice !== 'stranger' || stretches.length > 1 || open.said.some((said) => isSameVoice(said, line))) {
      open.until = line;
      stretches.push({ said: [] });
    }
  }
  return stretches;
}

export function strengthOf({ entry: sign }: Cue, { sentence: { register }, side, isCall }: Heard): number {
  if (!('level' in sign) || sign.level === 'rolledAs' || register === 'speech') return 0;
  const isPlain = sign.level !== 'hints';
  if (isCall) return isPlain && !sign.owner ? EVIDENCE.talk : 0;
  if (side === 'label')
    return isPlain ? EVIDENCE.label : sign.kind === 'action' || sign.owner ? EVIDENCE.prose : EVIDENCE.talkHint;
  if (isTableTalk(register)) return isPlain ? EVIDENCE.talk : EVIDENCE.talkHint;
  return isPlain ? EVIDENCE.prose : EVIDENCE.proseHint;
}

/** How strongly a context shows a sign: by its best cue, and a little by the rest. */
export function evidenceOf(context: Context, shows: (sign: Sign, cue: Cue) => boolean): number {
  let [best, all] = [0, 0];
  for (const heard of context) {
    let strength = 0;
    for (const cue of heard.sentence.cues)
      if (shows(cue.entry, cue)) strength = Math.max(strength, strengthOf(cue, heard) * heard.weight);
    [best, all] = [Math.max(best, strength), all + strength];
  }
  return best + Math.min(1, (all - best) / 2);
}

/** The sentences that are surely the actor's own account of the action. */
export const sentencesOf = (context: Context): Sentence[] =>
  context.filter(({ weight, isCall }) => weight === 1 && !isCall).map(({ sentence }) => sentence);
