import type { News } from '../port';
import { type Body, bodyOf, DISCORD, escaped, MOST_CHARACTERS } from './messages';

const QUOTE = '> ';
const ROW = MOST_CHARACTERS - QUOTE.length;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** One line of a message, and the room that it takes there. */
interface Row {
  readonly content: string;
  readonly size: number;
}

const rowOf = (content: string): Row => ({ content, size: content.length });
const hasWords = ({ content }: Row) => content.trim() !== QUOTE.trim();

/** A paragraph that no message holds is broken between words, and only a word that none holds is broken within. */
function piecesOf(paragraph: string): string[] {
  const words = paragraph.split(/(?<=\s)/).flatMap((word) => (DISCORD.sizeOf(word) > ROW ? [...word] : word));
  const pieces: string[] = [];
  let [piece, size] = ['', 0];
  for (const word of words) {
    if (size + DISCORD.sizeOf(word) > ROW) {
      pieces.push(piece);
      [piece, size] = ['', 0];
    }
    piece += word;
    size += DISCORD.sizeOf(word);
  }
  return [...pieces, piece];
}

/** Every line is in the quote block, so that none can pass for the bot's own. */
function quoted(post: string): Row[] {
  const lines = post.split(LINE_BREAK).map((line) => line.trimEnd());
  return lines
    .filter((line, index) => line !== '' || lines[index - 1] !== '')
    .flatMap(piecesOf)
    .map((piece) => ({ content: QUOTE + escaped(piece), size: QUOTE.length + DISCORD.sizeOf(piece) }));
}

function pagesOf(rows: readonly Row[]): string[] {
  const pages: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    if (row.size > room) {
      pages.push([]);
      room = MOST_CHARACTERS;
    }
    pages.at(-1)?.push(row);
    room -= row.size + '\n'.length;
  }
  // Discord trims a message, and would show the bare mark of a blank line at its end.
  return pages
    .map((page) => page.slice(page.findIndex(hasWords), page.findLastIndex(hasWords) + 1))
    .map((page) => page.map(({ content }) => content).join('\n'))
    .filter(Boolean);
}

/** As many messages as its post needs. The buttons and the pings are on the last. */
export function bodiesOf(news: News, origin: string): Body[] {
  if (!news.withWholePost) return [bodyOf(news, origin)];
  const { before, post, after } = news.withWholePost;
  const [first, last] = [bodyOf({ text: before }, origin), bodyOf({ ...news, text: after }, origin)];
  const pages = pagesOf([rowOf(first.content), ...quoted(post), ...(last.content ? [rowOf(last.content)] : [])]);
  return pages.map((content, index) => ({ ...(index === pages.length - 1 ? last : first), content }));
}
