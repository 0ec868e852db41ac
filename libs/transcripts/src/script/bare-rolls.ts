import type { Nicknames } from '../english/nicknames';
import { isTableTalk } from '../english/registers';
import { tokensOf } from '../english/tokens';
import { isRollCommand } from '../rolls/commands';
import type { Cast } from '../scene/cast';
import type { SceneMessage, Place } from '../scene/scene';
import { PLAINNESS } from '../search/costs';
import type { Roll } from '../transcript';
import { figuresIn } from './figures';
import type { Lexicon } from './lexicon';
import type { Post } from './speakers';

/**
 * A table that tells its own rolls soon drops the word for it: "38 percent. 62. No." Only the game can show that the
 * 62 is a roll, so no reader does. Gives the posts with such rolls added.
 */
export function withBareRolls(posts: readonly Post[], lexicon: Lexicon): readonly Post[] {
  const rolls = posts.flatMap(({ entry }) => entry.rolls);
  const isTold = rolls.length > 0 && rolls.every(({ told, faces }) => told ?? faces.length === 0);
  if (!isTold) return posts;
  return posts.map((post, index) =>
    post.entry.rolls.length > 0 || followsOwnRoll(post, posts[index - 1]) ? post : withBareRoll(post, lexicon),
  );
}

/** Straight after someone's roll, and with no story of a new blow, their numbers are about that roll. */
const followsOwnRoll = ({ entry, sentences }: Post, before: Post | undefined): boolean =>
  sentences.every(({ register }) => isTableTalk(register)) &&
  (before?.entry.rolls.some(({ roller }) => roller === entry.message.speaker) ?? false);

function withBareRoll(post: Post, lexicon: Lexicon): Post {
  const figures = post.sentences
    .filter(({ register }) => isTableTalk(register))
    .flatMap((sentence) => figuresIn(sentence, lexicon).map((figure) => ({ figure, line: sentence.place.line })));
  const threshold = figures.findIndex(
    ({ figure }) => figure.weight >= PLAINNESS.stated && figure.claims[0]?.words.known === 'threshold',
  );
  const next = threshold === -1 ? undefined : figures[threshold + 1];
  const face = next?.figure.token.number;
  if (!next || face === undefined || next.figure.weight > PLAINNESS.alone || next.figure.token.isSpelled) return post;

  const { message } = post.entry;
  const roll: Roll = {
    line: next.line,
    message: -1,
    roller: message.speaker,
    sides: null,
    faces: [face],
    total: face,
    wording: 'bare',
    told: true,
  };
  const entry = { ...post.entry, rolls: [roll] };
  return { entry, sentences: post.sentences.map((sentence) => ({ ...sentence, entry })) };
}

/** A roll that could not be read still took its place in the fight, so it stands there with no face. */
export function withUnreadRoll(
  entry: SceneMessage,
  unread: readonly Place[],
  cast: Cast,
  nicknames: Nicknames,
): SceneMessage {
  const { message, log } = entry;
  const place = unread.find((each) => each.log === log && each.line >= message.line && each.line <= message.lastLine);
  if (!place || entry.rolls.length > 0 || isRollCommand(message.text)) return entry;
  const named = nicknames.mark(tokensOf(message.text.slice(0, 200)), false).find(({ fighter }) => fighter)?.fighter;
  const isOwn = cast.speaker(message.speaker)?.role === 'fighter' || named === undefined;
  const roller = isOwn ? message.speaker : (cast.speakers.find(({ fighter }) => fighter === named)?.speaker ?? null);
  return {
    ...entry,
    rolls: [{ line: place.line, message: -1, roller, sides: null, faces: [], total: null, wording: 'unread' }],
  };
}
