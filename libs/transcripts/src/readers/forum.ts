import { stripBbcode, unwrapQuotes } from './bbcode';
import type { Ledger } from './ledger';

/** The line that heads a post on ProBoards, phpBB and SMF. SMF puts the author further up. */
export const FORUM_HEADERS = [
  /^\s{0,9}Post(?:ed)? ?by:? (?<name>.{1,60}?) (?:on|[»—–-]) (?<stamp>[^.!?]{0,40}\d.{0,40})$/,
  /^\s{0,9}by (?<name>.{1,60}?) » (?<stamp>.{1,60})$/,
  /^\s{0,9}« (?:Reply #\d{1,6} )?on: (?<stamp>.{1,60}) »\s{0,9}$/,
];
const LAST_EDIT =
  /^\s{0,9}(?:« )?Last [Ee]dit(?:ed)?(?: by .{1,60}?(?: on|;)|:) (?<stamp>.{1,60}?)(?: by .{1,60}|, edited \d.{1,40}|\.)?(?: »)?$/;
const PROFILE =
  /^\s{0,9}(?:(?:Newbie|Guest|Administrator|(?:Global )?Moderator|(?:\S{1,10} )?Member|Offline|Online|View Profile.{0,60}|\*{1,9}|(?:Posts|Karma|Gender|Joined|Location):.{0,60}))?\s{0,9}$/;
const FURNITURE =
  /^\s{0,9}(?:Logged|Top|Back to Top|Quote|Report to moderator.{0,20}|Select Post|Deselect Post|Re: .{1,100})\s{0,9}$/;
const QUOTE_HEADER = /^\s{0,9}(?:Quote from: .{1,120}|.{1,80} (?:wrote|said):.{0,50})$/;
const ROLL_REQUEST = /\[(?:roll|dice)(?:=[^\]]{0,60})?\]|:dice \d/i;

interface Post {
  /** Where its heading begins and its body begins, as indexes of lines. */
  start: number;
  body: number;
  speaker: string | null;
  stamp: string | undefined;
}

/** Posts copied from a page, or their BBCode source. Where nothing heads a post, each paragraph is a message. */
export function readForum(ledger: Ledger): void {
  const { lines, headed } = findPosts(ledger.lines);
  const posts = [{ start: 0, body: 0, speaker: null, stamp: undefined }, ...headed];
  ledger.settleDateOrder(headed.map((post) => ({ line: post.body, stamp: post.stamp ?? '' })));
  const seen = new Set<string>();

  for (const [index, post] of posts.entries()) {
    ledger.progress(post.body);
    ledger.endMessage();
    if (post.stamp !== undefined) {
      ledger.message(
        post.start + 1,
        { time: ledger.clock.read(post.stamp), speaker: post.speaker, kind: 'say' },
        Math.max(post.body, post.start + 1),
      );
    }
    readBody(ledger, post, lines.slice(post.body, posts[index + 1]?.start), seen);
  }
}

function readBody(ledger: Ledger, post: Post, source: readonly string[], seen: Set<string>): void {
  const { rows, unclosed } = stripBbcode(source);
  if (unclosed !== undefined) {
    ledger.note(
      'unclosed-quote',
      post.body + unclosed + 1,
      'A quote is never closed. It was taken to end with its line.',
    );
  }
  // On a rendered page nothing ends a quote, so it lasts while the rows repeat earlier ones.
  let inQuote = false;

  for (const [index, row] of rows.entries()) {
    const [line, text] = [post.body + index + 1, row.trim()];
    const edit = LAST_EDIT.exec(text)?.groups?.stamp;
    const opensQuote = QUOTE_HEADER.test(text) && seen.has(rows[index + 1]?.trim() || (rows[index + 2]?.trim() ?? ''));
    inQuote = opensQuote || (inQuote && (text === '' || seen.has(text)));

    if (source[index]?.trim() === '') {
      if (post.stamp === undefined) ledger.endMessage();
      ledger.noise(line, 'blank');
    } else if (edit) {
      const edited = ledger.messages.at(-1);
      if (edited) edited.edited = ledger.clock.readAside(edit) ?? true;
      ledger.noise(line, 'edit notice');
    } else if (text === '' || inQuote) ledger.noise(line, 'quote or markup');
    else if (FURNITURE.test(text)) ledger.noise(line, 'part of the page');
    else {
      if (ROLL_REQUEST.test(text)) {
        ledger.note(
          'roll-without-result',
          line,
          "A post's source holds only the request for a roll. Copy the rendered page, which has the result.",
        );
      }
      if (!ledger.current) ledger.message(line, { time: null, speaker: null, kind: 'say' });
      ledger.extend(line, text);
      seen.add(text);
    }
  }
}

function findPosts(lines: readonly string[]): { lines: readonly string[]; headed: Post[] } {
  const headed = headedPosts(lines);
  if (headed.length > 0 || stripBbcode(lines).rows.some((row) => row.trim() !== '')) return { lines, headed };
  const { rows, posts } = unwrapQuotes(lines);
  return {
    lines: rows,
    headed: posts.map(({ row, author, stamp }) => ({ start: row, body: row, speaker: author, stamp })),
  };
}

function headedPosts(lines: readonly string[]): Post[] {
  const posts: Post[] = [];
  for (const [index, text] of lines.entries()) {
    const header = FORUM_HEADERS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
    if (!header) continue;
    const author = header.name ? undefined : authorAbove(lines, index, posts.at(-1)?.body ?? 0);
    const speaker = header.name ?? (author === undefined ? undefined : lines[author]?.trim()) ?? null;
    posts.push({ start: author ?? index, body: index + 1, speaker, stamp: header.stamp });
  }
  return posts;
}

/** Above SMF's date stand the subject, the author's profile and then the name. */
function authorAbove(lines: readonly string[], header: number, floor: number): number | undefined {
  const from = Math.max(floor, header - 16);
  const above = lines.slice(from, Math.max(from, header - 1));
  const name = above.findLastIndex((text) => !PROFILE.test(text));
  const text = above[name]?.trim() ?? '';
  return /^[^.!?:]{1,40}$/.test(text) && !FURNITURE.test(text) ? from + name : undefined;
}
