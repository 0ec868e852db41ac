import { stripBbcode, unwrapQuotes } from './bbcode';
import { FURNITURE, headedPosts, undatedPosts, type Post } from './forum-posts';
import { RenderedQuotes } from './forum-quotes';
import type { Ledger } from './ledger';

const LAST_EDIT =
  /^\s{0,9}(?:(?:« )?Last [Ee]dit(?:ed)?(?: by .{1,60}?(?: on|;|:)|:)|This post has been edited by .{1,60}?:) (?<stamp>.{1,60}?)(?: by .{1,60}|, edited \d.{1,40}|\.)?(?: »)?$/;
/** What follows these, on SMF and phpBB, is the poster's signature, which often lists a character's numbers. */
const SIGNATURE = /^(?:Logged|_{17})$/;
const ROLL_REQUEST = /\[(?:roll|dice)(?:=[^\]]{0,60})?\]|:dice \d/i;

/** Posts copied from a page, or their BBCode source. Where nothing heads a post, each paragraph is a message. */
export function readForum(ledger: Ledger): void {
  const { lines, headed } = findPosts(ledger.lines);
  const posts = [{ start: 0, body: 0, speaker: null, stamp: undefined }, ...headed];
  ledger.settleDateOrder(headed.map((post) => ({ line: post.body, stamp: post.stamp ?? '' })));
  const quotes = new RenderedQuotes();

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
    readBody(ledger, post, lines.slice(post.body, posts[index + 1]?.start), quotes);
    quotes.remember(ledger.current?.text ?? '');
  }
}

function readBody(ledger: Ledger, post: Post, source: readonly string[], quotes: RenderedQuotes): void {
  const { rows, unclosed } = stripBbcode(source);
  if (unclosed !== undefined) {
    ledger.note(
      'unclosed-quote',
      post.body + unclosed + 1,
      'A quote is never closed. It was taken to end with its line.',
    );
  }
  let [quoteEnd, isSignature] = [0, false];

  for (const [index, row] of rows.entries()) {
    const [line, text] = [post.body + index + 1, row.trim()];
    const edit = LAST_EDIT.exec(text)?.groups?.stamp;
    if (index >= quoteEnd) quoteEnd = index + quotes.lengthAt(rows, index);
    isSignature ||= post.stamp !== undefined && SIGNATURE.test(text) && ledger.current?.text !== '';

    if (source[index]?.trim() === '') {
      if (post.stamp === undefined) ledger.endMessage();
      ledger.noise(line, 'blank');
    } else if (edit) {
      const edited = ledger.messages.at(-1);
      if (edited) edited.edited = ledger.clock.readAside(edit) ?? true;
      ledger.noise(line, 'edit notice');
    } else if (text === '' || index < quoteEnd) ledger.noise(line, 'quote or markup');
    else if (isSignature || FURNITURE.test(text)) ledger.noise(line, 'part of the page');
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
    }
  }
}

function findPosts(lines: readonly string[]): { lines: readonly string[]; headed: Post[] } {
  const dated = headedPosts(lines);
  const headed = dated.length > 0 ? dated : undatedPosts(lines);
  if (headed.length > 0 || stripBbcode(lines).rows.some((row) => row.trim() !== '')) return { lines, headed };
  const { rows, posts } = unwrapQuotes(lines);
  return {
    lines: rows,
    headed: posts.map(({ row, author, stamp }) => ({ start: row, body: row, speaker: author, stamp })),
  };
}
