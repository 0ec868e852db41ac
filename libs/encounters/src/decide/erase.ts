import type { Ruleset } from '#engine';
import type { Encounter } from '../encounter';
import type { EncounterDraft } from '../events/catalogue';
import { citationsIn, contributionOf, type Person } from '../hiding/contribution';
import { hasTextOnShow, ownWordsOf } from '../hiding/posts';
import { hidingFilter } from '../read/filter';

const reason = 'A member was erased.';

/** What of one person's a fight still shows. */
export interface FightErasure {
  readonly posts: number;
  readonly lines: number;
  /** The names that they speak under in those lines. */
  readonly speakers: readonly string[];
  /** The same events as staff's own hiding, so whatever heeds that heeds this. None, once they are stored. */
  readonly events: readonly EncounterDraft[];
}

export function decideErasing(encounter: Encounter, person: Person, ruleset: Ruleset | undefined): FightErasure {
  const { actions, quotedIn, lines, spoke, copies, seeds, wroteTitle } = contributionOf(encounter, person);
  const filter = hidingFilter(encounter);
  const posts = [...actions, ...quotedIn]
    .map(({ step }) => step)
    .filter(({ number }) => hasTextOnShow(encounter, number, ruleset));
  const copied = copies.flatMap((copy) => copy.lines.filter((line) => filter.showsCopiedLine(line)));
  const onShow = [...lines.filter((line) => filter.showsLine(line)), ...copied];
  const withPosts = new Set(posts.map(({ action }) => action).flatMap(citationsIn(encounter)));
  const sides = new Set(seeds.filter(({ seed }) => !encounter.hiddenSeeds.has(seed)).map(({ side }) => side));

  const events: EncounterDraft[] = [];
  for (const { number: action } of posts) {
    const words = ownWordsOf(encounter.history, action, ruleset).map(({ path }) => path);
    events.push({ type: 'PostHidden', data: { action, reason, words: words.length > 0 ? words : undefined } });
  }
  for (const { file, line } of onShow.filter((each) => !withPosts.has(each)))
    events.push({ type: 'LineHidden', data: { file, line, reason } });
  for (const side of sides) events.push({ type: 'SeedHidden', data: { side, reason } });
  if (wroteTitle && encounter.opened.title !== undefined) events.push({ type: 'TitleHidden', data: { reason } });
  const speakers = onShow.filter(spoke).flatMap(({ speaker }) => speaker ?? []);
  return { posts: posts.length, lines: onShow.length, speakers, events };
}
