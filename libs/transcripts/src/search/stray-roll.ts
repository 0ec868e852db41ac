import type { Combatant } from '#engine';
import { isTableTalk } from '../english/registers';
import { evidenceOf, type Context } from '../script/context';
import { isSameVoice, type Throw } from '../script/script';
import { isOfAction, remarks } from '../script/sentences';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { BREACH, CLAIM, EVIDENCE, ROLL, STRAY } from './costs';
import { dueFrom } from './kinds';
import type { Played } from './rehearsal';

const REACH = 30;

/** The reading in which a roll is no part of the fight. */
export function asStray(stage: Stage, last: Played | undefined, roll: Throw, actor: Combatant | undefined): Candidate {
  const stray = (cost: number, isLooseEnd = false) => ({
    value: NOTHING,
    label: () => 'No part of the fight',
    cost,
    last,
    isLooseEnd,
  });
  if (roll.roll.total === null) return stray(BREACH, true);
  if (!actor) return roll.voice === 'fighter' ? stray(STRAY.plain + STRAY.posted, true) : stray(0);

  const context = stage.contextOf(roll, actor.id).filter(({ isCall }) => !isCall);
  const fresh = unspent(context, isRepeat(last, roll) ? last : undefined);
  const hasPost = fresh.some(
    ({ sentence, weight }) => weight === 1 && (sentence.register === 'prose' || sentence.cues.some(isOfAction)),
  );
  if (roll.roll.sides !== null && !stage.lexicon.sides.includes(roll.roll.sides)) {
    const isMeant = hasPost && roll.voice === 'fighter' && !rollsAgain(stage, roll);
    return stray(isMeant ? ROLL.wrongDie + CLAIM.inferred : STRAY.foreign);
  }
  const excuse = context.findLast(({ sentence }) => isTableTalk(sentence.register) && remarks(sentence, 'strayRoll'));
  if (excuse) return stray(excuse.side === 'before' ? STRAY.excusedBefore : STRAY.excused);

  const fight = stage.rehearsal.fightAfter(last);
  const words =
    Math.min(
      EVIDENCE.prose,
      evidenceOf(fresh, (sign) => sign.kind === 'action'),
    ) + (hasPost ? STRAY.posted : 0);
  if (fight.result) return stray(STRAY.afterTheEnd + words, hasPost);
  if (dueFrom(stage.lexicon, fight, actor).length > 0) return stray(STRAY.plain + STRAY.due + words, true);
  const isForTheSame = words === 0 && isRepeat(last, roll) && !postsAgain(stage, last, roll, actor);
  return stray(isForTheSame ? STRAY.repeat : STRAY.plain + words, true);
}

export const isRepeat = (last: Played | undefined, roll: Throw): boolean =>
  last?.throws?.some((before) => isSameVoice(before, roll)) ?? false;

/** Words between two of one fighter's rolls are the second's if they tell of a new blow, and the first had its own post. */
function unspent(context: Context, last: Played | undefined): Context {
  const isNew = context.some(
    ({ sentence, isShared }) =>
      isShared &&
      sentence.register === 'prose' &&
      sentence.cues.some(isOfAction) &&
      last?.sentences?.includes(sentence) === false,
  );
  return isNew ? context : context.filter(({ isShared }) => !isShared);
}

function rollsAgain({ script }: Stage, roll: Throw): boolean {
  const next = script.slice(roll.at + 1, roll.at + REACH).find((line) => line.kind === 'throw');
  return next !== undefined && isSameVoice(next, roll);
}

/** Whoever posted and then rolled, and has posted again, is not rolling again for the first post. */
function postsAgain(stage: Stage, last: Played | undefined, roll: Throw, { id }: Combatant): boolean {
  const postBefore = (each?: Throw) =>
    (each ? stage.contextOf(each, id) : []).findLast(
      ({ sentence, weight, side, isCall }) =>
        side === 'before' && weight === 1 && !isCall && sentence.register === 'prose',
    )?.sentence;
  const [earlier, latestPost] = [last?.throws?.[0], roll].map(postBefore);
  return earlier !== undefined && latestPost !== undefined && latestPost !== earlier;
}
