import { TIME } from './stamps';

const DATE = String.raw`(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?,? )?(?:\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?(?:st|nd|rd|th)? \p{L}{3,9},? \d{4}|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})`;
const DAY = String.raw`(?:${DATE}|Today|Yesterday|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)`;
const MOMENT = String.raw`${DAY},? (?:at |- )?${TIME}(?: [A-Z]{3,4}(?: ?[-+]\d\d?)?)?`;
const WHEN = String.raw`(?<stamp>${MOMENT}|${DATE}|(?:\d\d?|[Aa]n?) (?:minute|hour|day|week)s? ago)`;
const NUMBER = String.raw`(?:Post )?#\d{1,6}`;
const NAME = String.raw`(?<name>[^\s.!?:"“][^!?:"“]{0,39}?)`;
const header = (source: string) => new RegExp(String.raw`^[\s*=-]{0,12}${source}[\s*=-]{0,12}$`, 'u');

/** The line that heads a post on ProBoards, phpBB, SMF, Jcink, Invision and vBulletin. Some put the author elsewhere. */
const FORUM_HEADERS = [
  header(
    String.raw`(?:${NUMBER}:? )?Post(?:ed)? ?by:? (?<name>.{1,60}?),? (?:on|[»—–·-]) (?<stamp>[^!?]{0,40}\d.{0,40}?)`,
  ),
  header(String.raw`(?:Unread post )?by (?<name>.{1,60}?) » (?<stamp>.{1,60}?)`),
  header(String.raw`« (?:Reply #\d{1,6} )?on: (?<stamp>.{1,60}) »`),
  header(String.raw`Reply #\d{1,6} on: ${WHEN}`),
  header(String.raw`(?:Post(?:ed)? by:?|Author:) ${NAME}[ ,|(]{1,3}(?:(?:Date|Posted):? )?${WHEN}\)?`),
  header(
    String.raw`(?!Last |Edited |Joined |.{0,12}#\d)${NAME}(?: [—–·|-] | \((?:Posted:? )?| (?:wrote |posted |replied )?on |, )(?<stamp>${MOMENT})[):]?`,
  ),
  header(String.raw`(?:${NAME}\s{1,4})?Posted(?::| on)? ${WHEN}(?: \(edited\))?(?: ${NUMBER})?`),
  header(String.raw`(?:Reply )?${NUMBER}[ ·|:.—–-]{1,4}(?:(?:by )?${NAME}[ ,·|—–-]{1,4}(?:on )?)??${WHEN}`),
  header(String.raw`(?:${NAME}[ ,·|—–-]{1,4})??${WHEN}[\s·|]{1,4}${NUMBER}`),
];
/** XenForo, MyBB and SMF 2.1 give the date and the post's number a line each. */
const LONE_DATE = header(WHEN);
const LONE_NUMBER = header(NUMBER);
const LONE_MOMENT = header(MOMENT);

const PROFILE =
  /^(?:Newbie|Guest|Admin(?:istrator)?|Site Admin|(?:Global )?Moderator|Staff(?: member)?|(?:\S{1,10} )?[Mm]embers?|O(?:ff|n)line|User avatar|Avatar|View Profile.{0,60}|[*★☆]{1,9}|(?:Posts|Karma|Gender|Joined|Join Date|Location|Group|Member No\.|Threads|Reputation|Likes|Contact|Pronouns|Messages):.{0,60}|Joined|Messages|Reaction score|Points|[\d,]{1,7}(?: posts)?|Thread starter|New|Add bookmark)$/;
export const FURNITURE =
  /^(?:Top|Back to Top|Quote(?: Post)?|\+ ?Quote|Reply(?: With Quote)?|(?:Like|Report|Quote|Reply|Share|Edit)(?:[\s·|]{1,6}(?:Like|Report|(?:\+ ?|Multi-?)?Quote|Reply|Share|Edit)){1,5}|Like|Report|Report to moderator.{0,20}|Share(?: Post)?|Select Post|Deselect Post|Link to Post|Give Gift|Go to the top of the page|PM ?(?:Email)?|Print|Logged|Pages: .{1,40}|Go (?:Up|Down)|(?:Re|RE): .{1,100}|Reactions: .{1,100}|.{1,80} likes? this\.?)$/;
const NAMED_ELSEWHERE =
  /^\s{0,9}(?:Quote from: (.{1,40}?) on |« Last Edit: .{1,60} by (.{1,40}) »|Started by (.{1,40}?),)/;
const WROTE = header(`${NAME} (?:wrote|posted|replied):`);
const LONGEST_HEADING = 24;
const LONGEST_TITLE = 2;

export interface Post {
  /** Where its heading begins and its body begins, as indexes of lines. */
  start: number;
  body: number;
  speaker: string | null;
  stamp: string | undefined;
}

const isLikeAName = (text: string): boolean =>
  /^[^!?:"“(]{1,40}$/.test(text) && !/[.,]$/.test(text) && text.split(' ').length <= 4 && !isAround(text);
const isAround = (text: string): boolean =>
  PROFILE.test(text) || FURNITURE.test(text) || LONE_DATE.test(text) || LONE_NUMBER.test(text);

/** A date on a line of its own heads a post only beside a post's number or under a profile. */
export function isForumHeader(lines: readonly string[], index: number): boolean {
  return headerAt(lines, index) !== undefined;
}

function headerAt(lines: readonly string[], index: number): { name?: string; stamp?: string } | undefined {
  const text = lines[index] ?? '';
  if (text.length > 200 || !/\d|ago/.test(text)) return undefined;
  for (const pattern of FORUM_HEADERS) {
    const groups = pattern.exec(text)?.groups;
    if (groups) return groups;
  }
  const groups = LONE_DATE.exec(text)?.groups;
  const above = lines[index - 1]?.trim() ?? '';
  if (!groups || above === 'Joined') return undefined;
  const isNumbered = lines.slice(Math.max(0, index - 2), index + 4).some((line) => LONE_NUMBER.test(line));
  return isNumbered || PROFILE.test(above) || (LONE_MOMENT.test(text) && isLikeAName(above)) ? groups : undefined;
}

/** Finds each post's heading: its date line, its author, and the profile around them, which is no part of any post. */
export function headedPosts(source: readonly string[]): Post[] {
  const lines = source.map((text) => text.trim());
  const authors = new Set(lines.flatMap((text) => NAMED_ELSEWHERE.exec(text)?.slice(1).filter(Boolean) ?? []));
  const posts: Post[] = [];
  for (const [index, text] of lines.entries()) {
    const floor = posts.at(-1)?.body ?? 0;
    const found = index < floor ? undefined : headerAt(lines, index);
    if (!found) continue;
    const from = Math.max(floor, index - LONGEST_HEADING);
    const above = lines.slice(from, index);
    // vBulletin numbers the date line and puts the author under it.
    const isBelow =
      !found.name &&
      isLikeAName(lines[index + 1] ?? '') &&
      (/#\d+$/.test(text) ? hasProfileAt(lines, index + 2) : /^#\d+ /.test(text) && lines[index - 1] === '');
    const at = found.name
      ? nameAbove(above, found.name)
      : isBelow
        ? undefined
        : authorAbove(above, authors, text.startsWith('«'));
    const speaker =
      found.name ?? (isBelow ? lines[index + 1] : above[at ?? -1]?.replace(/ O(?:ff|n)line$/, '')) ?? null;
    if (speaker !== null) authors.add(speaker);
    let start = at === undefined ? index : from + at;
    if (start > floor && isAvatar(lines[start - 1] ?? '', speaker)) start--;
    if (start > floor && LONE_NUMBER.test(lines[start - 1] ?? '')) start--;
    // ProBoards dates a post twice, first in a line of its own.
    const isRedated =
      found.name && posts.at(-1)?.speaker === speaker && above.every((row) => row === '' || isAround(row));
    if (isRedated) start = posts.pop()?.start ?? index;
    posts.push({ start, body: bodyAfter(lines, index + (isBelow ? 2 : 1)), speaker, stamp: found.stamp });
  }
  return posts;
}

/**
 * A thread that was copied without its dates, where "Kit wrote:" heads each post. On a board's own page those words
 * head a quotation, so they count only where they begin the thread and nothing else heads a post.
 */
export function undatedPosts(lines: readonly string[]): Post[] {
  const posts = lines.flatMap((text, start) => {
    const speaker = text.length > 200 ? undefined : WROTE.exec(text)?.groups?.name;
    return speaker && isLikeAName(speaker) ? { start, body: start + 1, speaker, stamp: '' } : [];
  });
  const title = lines.slice(0, posts[0]?.start ?? 0).filter((text) => text.trim() !== '');
  return posts.length > 1 && title.length <= LONGEST_TITLE ? posts : [];
}

/** A picture's text, or the initial that stands in for one. */
const isAvatar = (text: string, speaker: string | null): boolean =>
  /^(?:User )?avatar$/i.test(text) || text.toLowerCase() === speaker?.charAt(0).toLowerCase();

const hasProfileAt = (lines: readonly string[], index: number): boolean =>
  lines.slice(index, index + 3).some((text) => /^(?:Posts|Join(?:ed| Date)|Group):/.test(text));

/** Past the post's number, and the profile where a board puts that under the date. */
function bodyAfter(lines: readonly string[], index: number): number {
  const below = lines.slice(index, index + LONGEST_HEADING);
  const isMark = (text: string) => LONE_NUMBER.test(text) || (PROFILE.test(text) && !/^[\d*]|^Location/.test(text));
  const isHeading = (text: string, at: number) =>
    text === '' || isMark(text) || FURNITURE.test(text) || (isLikeAName(text) && hasProfileAt(lines, index + at + 1));
  const end = below.findIndex((text, at) => !isHeading(text, at));
  return index + below.slice(0, end === -1 ? undefined : end).findLastIndex(isMark) + 1;
}

/** Where a heading names its author, the same name above it begins their profile. */
function nameAbove(above: readonly string[], name: string): number | undefined {
  const at = above.findLastIndex((text) => text === name);
  const between = above.slice(at + 1);
  return at !== -1 && between.some(isAround) && between.every((text) => text.length <= 100) ? at : undefined;
}

/** The name comes first in a profile, before a title and a rank that may be anything. */
function authorAbove(above: readonly string[], authors: ReadonlySet<string>, hasSubject: boolean): number | undefined {
  const filled = [...above.entries()].filter(([, text]) => text !== '');
  // A line that stands alone above the date is the author, for a copy may leave the subject out.
  const isAlone = above.at(-1) !== '' && (above.at(-2) ?? '') === '' && isLikeAName(above.at(-1) ?? '');
  const hasProfile = filled.slice(-4, -1).some(([, text]) => PROFILE.test(text));
  const rows = filled.slice(0, hasSubject && (hasProfile || !isAlone) ? -1 : undefined);
  const candidates: number[] = [];
  for (const [at, text] of rows.reverse()) {
    const name = text.replace(/ O(?:ff|n)line$/, '');
    if (authors.has(name)) return at;
    if (candidates.length > 0 && (FURNITURE.test(text) || LONE_NUMBER.test(text))) break;
    // A personal text, of any length, stands under the count of posts.
    const isPersonalText = above.slice(Math.max(0, at - 3), at).some((row) => row.startsWith('Posts:'));
    if (isPersonalText || isAround(text)) continue;
    if (!isLikeAName(name) || /\d\d|^\d/.test(name.replace(/^\S+$/, ''))) break;
    if (name.length > 1) candidates.push(at);
    if (candidates.length === 3 || (candidates.length > 0 && above[at - 1] === '')) break;
  }
  return candidates.at(-1);
}
