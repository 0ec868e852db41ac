import type { Cast } from '../scene/cast';
import { PLAINNESS } from '../search/costs';
import { figuresIn } from './figures';
import type { Lexicon } from './lexicon';
import type { Post } from './speakers';

/**
 * Where a story channel and a dice channel share a minute, their stamps do not say which line came first. Each roll is
 * put after the post that it is for, and before the line that tells what came of it.
 */
export function interleave(posts: readonly Post[], cast: Cast, lexicon: Lexicon): Post[] {
  const woven: Post[] = [];
  /** Who has posted since they last rolled. */
  const declared = new Set<string | undefined>();
  const authorOf = ({ entry }: Post) => cast.speaker(entry.message.speaker)?.fighter;
  const rollerOf = ({ entry }: Post) => cast.speaker(entry.rolls[0]?.roller ?? null)?.fighter;
  const isStory = ({ sentences }: Post) => sentences.some(({ register }) => register === 'prose');
  const add = (post: Post) => {
    woven.push(post);
    if (post.entry.rolls.length === 0) return void (isStory(post) && authorOf(post) && declared.add(authorOf(post)));
    if (rollerOf(post) === undefined) declared.clear();
    return void declared.delete(rollerOf(post));
  };

  for (const minute of byMinute(posts)) {
    const storyLog = minute.find((post) => post.entry.rolls.length === 0 && post.sentences.length > 0)?.entry.log;
    const rolls = minute.filter(({ entry }) => entry.rolls.length > 0 && entry.log !== storyLog);
    const story = minute.filter((post) => !rolls.includes(post));
    for (const [index, post] of story.entries()) {
      const precedes = (roll: Post) => {
        const roller = rollerOf(roll);
        const hasPosted = roller === undefined ? declared.size > 0 : declared.has(roller);
        const willPost = story
          .slice(index)
          .some((each) => isStory(each) && (roller ?? authorOf(each)) === authorOf(each));
        if (!hasPosted) return !willPost;
        const isAnothersPost = isStory(post) && authorOf(post) !== undefined && !declared.has(authorOf(post));
        return isAnothersPost || (tellsAnOutcome(post, lexicon) && woven.at(-1)?.entry.rolls.length === 0);
      };
      while (rolls[0] && precedes(rolls[0])) rolls.splice(0, 1).forEach(add);
      add(post);
    }
    rolls.forEach(add);
  }
  return woven;
}

function byMinute(posts: readonly Post[]): Post[][] {
  const minutes: Post[][] = [];
  for (const post of posts) {
    const last = minutes.at(-1);
    const { moment } = post.entry;
    if (moment !== undefined && last?.[0]?.entry.moment === moment) last.push(post);
    else minutes.push([post]);
  }
  return minutes;
}

function tellsAnOutcome({ sentences }: Post, lexicon: Lexicon): boolean {
  return sentences
    .flatMap((sentence) => figuresIn(sentence, lexicon))
    .some(
      ({ claims: [claim], isConditional }) =>
        claim && !claim.words.known && !isConditional && claim.weight >= PLAINNESS.hinted,
    );
}
