import { type Update, updatesAfter, type ViewedFight } from '#encounters';
import { asChatLine, chatLine, cutTo, inQuotes, type Medium, tellFact, wordingOf } from '#engine';
import type { Telling } from '#application';
import type { Setting } from '../language/call';
import type { Message, News } from '../port';
import { creditFor } from './credit';
import { hintForGm } from './for-the-gm';
import { tellRuling } from './rulings';
import { headingOf, promptFor, trackerOf } from './situation';
import { leadOf } from './values';

const MOST_OF_A_POST = 300;
/** Of one message. A post has whatever these leave. */
const [LINE_SHARE, PROMPT_SHARE] = [0.79, 0.2];

/** What a channel is to hear of one command of a fight's. */
export interface Bulletin {
  /** Of the command. */
  readonly revision: number;
  /** Absent for what is no news, such as a share link. */
  readonly news?: News;
  /** For the channel where the dice are rolled. */
  readonly dice?: News | undefined;
  readonly tracker?: Message | undefined;
  /** Whose move it now is. */
  readonly members?: readonly string[] | undefined;
}

type NameOf = (member: string) => string;

interface Story {
  readonly line: string;
  readonly post?: string | undefined;
  /** For an action with dice: what came of it, and not how. */
  readonly withoutDice?: string;
}

export const shareOf = ({ most, sizeOf }: Medium, share: number): Medium => ({
  most: Math.floor(most * share),
  sizeOf,
});
const isNews = ({ step, ruling }: Update) => step !== undefined || ruling !== undefined;

/** The next thing that a channel has not heard. `viewed` is an onlooker's, so no secret or hidden word is in it. */
export function bulletinFor(
  viewed: ViewedFight,
  telling: Telling,
  { platform, links }: Setting,
  nameOf: NameOf,
): Bulletin {
  const { encounter, told, introduced } = telling;
  const { medium } = platform;
  const updates = updatesAfter(viewed, told);
  const [update, later] = introduced ? updates.filter(isNews) : [undefined, updates.find(isNews)];
  if (introduced && !update) return { revision: updates.at(-1)?.revision ?? viewed.head.revision };

  const revision = update?.revision ?? told;
  const key = `${encounter} ${update ? revision : `from ${revision}`}`;
  const latest = later || !update?.step ? undefined : viewed.encounter.actions[update.step.action - 1];
  const forGm = latest && hintForGm(viewed, latest.step, platform);
  const hint = forGm ? `\n${asChatLine(forGm, shareOf(medium, PROMPT_SHARE))}` : '';
  const room = { ...medium, most: shareOf(medium, LINE_SHARE).most - medium.sizeOf(hint) };
  const story = update
    ? storyOf(viewed, update, nameOf, room)
    : { line: asChatLine(`Fight: ${headingOf(viewed)} ${links.to(`/fights/${encounter}`)}`) };
  const brief = telling.dice === null ? undefined : story.withoutDice;
  // Whose move it was is of no use once it is somebody else's.
  const prompt = later ? undefined : promptFor(viewed, platform);
  const [line, next] = [(brief ?? story.line) + hint, prompt && asChatLine(prompt.text, shareOf(medium, PROMPT_SHARE))];
  const repeats = story.post && quotedWithin(story.post, medium.most - medium.sizeOf(`${line}\n""\n${next}`), medium);
  const text = [line, repeats, next].filter(Boolean).join('\n');
  const withWholePost = story.post
    ? { before: brief ?? story.line, post: story.post, after: `${hint}\n${next ?? ''}`.trim() }
    : undefined;
  return {
    revision,
    news: { key, text, buttons: prompt?.buttons, repeats, withWholePost },
    dice: brief === undefined ? undefined : { key: `${key} dice`, text: story.line },
    tracker: prompt && { text: asChatLine(trackerOf(viewed, prompt), medium) },
    members: prompt?.members,
  };
}

function storyOf(viewed: ViewedFight, { step, ruling }: Update, nameOf: NameOf, medium: Medium): Story {
  const { encounter, ruleset } = viewed;
  const played = step && encounter.actions[step.action - 1];
  // Staff may resume play by acting, and the action then says all.
  if (!step || !played) return { line: ruling ? tellRuling(viewed, ruling, nameOf(ruling.author), medium) : '' };
  const shown = encounter.hiddenWords.mask(played.step);
  const credit = creditFor(played, step.declaration, nameOf, medium);
  const room = { ...medium, most: medium.most - medium.sizeOf(credit) };
  const story = { line: chatLine(shown, played.after, room) + credit, post: step.declaration.text };
  if (step.dice.length === 0) return story;
  // The spent slot marks off the turn that the action opened for itself, which is no news.
  const facts = shown.facts.filter((fact) => fact.type === 'SlotSpent' || tellFact(played.after, fact) !== undefined);
  // Numbers are the arithmetic. The other values are what came of it, which in some games is all that there is.
  const workings = shown.workings.flatMap(({ name, value, rule, why }) => {
    if (why === '' || typeof value === 'number') return [];
    const { tell } = wordingOf(ruleset(), played.after, name);
    return { name, value, rule, why: leadOf(ruleset(), played.after, name) + tell(value) };
  });
  return { ...story, withoutDice: chatLine({ ...shown, workings, facts }, played.after, room) + credit };
}

function quotedWithin(post: string, most: number, { sizeOf }: Medium): string | undefined {
  const words = asChatLine(inQuotes(post.replace(/\s+/g, ' '), MOST_OF_A_POST).slice(1, -1));
  return most < sizeOf('…') ? undefined : `"${cutTo(words, { most, sizeOf })}"`;
}
