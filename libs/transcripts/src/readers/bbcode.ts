const TAG_NAMES =
  'b|i|u|s|color|colour|size|font|center|left|right|align|justify|url|img|quote|spoiler|code|list|li|ul|ol|\\*|hr|br|div|span|sub|sup|indent|table|tr|td|th|glow|shadow|blockquote|highlight|ooc';

/** Only known names are tags: `[Total Hit +90%]` and `[Action]` are the game's text. */
export const BBCODE_TAG = new RegExp(
  String.raw`\[(/?)(${TAG_NAMES})(?:=[^[\]]{0,200}| [a-z_]{1,12}=[^[\]]{0,200})?\]`,
  'gi',
);

/**
 * Strips the tags from a post's rows, and the quotes with their text, since a quote repeats an action or a roll.
 * A quote that is never closed ends with its row; `unclosed` is the first such row.
 */
export function stripBbcode(rows: readonly string[]): { rows: string[]; unclosed: number | undefined } {
  const unclosed = unclosedQuotes(rows);
  let depth = 0;
  const stripped = rows.map((row, index) => {
    let [kept, from] = ['', 0];
    for (const tag of row.matchAll(BBCODE_TAG)) {
      if (depth === 0) kept += row.slice(from, tag.index);
      from = tag.index + tag[0].length;
      if (isQuote(tag)) depth = Math.max(0, depth + (tag[1] ? -1 : 1));
    }
    if (depth === 0) kept += row.slice(from);
    depth -= unclosed.get(index) ?? 0;
    return kept;
  });
  return { rows: stripped, unclosed: unclosed.keys().next().value };
}

const isQuote = (tag: RegExpMatchArray): boolean => tag[2]?.toLowerCase() === 'quote';

/** How many quotes each row opens that nothing closes. */
function unclosedQuotes(rows: readonly string[]): Map<number, number> {
  const open: number[] = [];
  for (const [index, row] of rows.entries()) {
    for (const tag of row.matchAll(BBCODE_TAG)) {
      if (!isQuote(tag)) continue;
      if (tag[1]) open.pop();
      else open.push(index);
    }
  }
  const counts = new Map<number, number>();
  for (const index of open) counts.set(index, (counts.get(index) ?? 0) + 1);
  return counts;
}

export interface QuotedPost {
  /** The index of the row on which it opens. */
  row: number;
  author: string | null;
  /** In ISO 8601, where the tag has a time. */
  stamp: string;
}

/** In a paste of nothing but quotes, as a forum's multi-quote gives, the outermost ones are the posts. */
export function unwrapQuotes(rows: readonly string[]): { rows: string[]; posts: QuotedPost[] } {
  const posts: QuotedPost[] = [];
  let depth = 0;
  const unwrapped = rows.map((text, row) =>
    text.replace(BBCODE_TAG, (tag, closes: string, name: string) => {
      if (name.toLowerCase() !== 'quote') return tag;
      depth = Math.max(0, depth + (closes ? -1 : 1));
      if (depth > (closes ? 0 : 1)) return tag;
      if (!closes && posts.at(-1)?.row !== row) posts.push({ row, ...attribution(tag) });
      return '';
    }),
  );
  return { rows: unwrapped, posts };
}

function attribution(tag: string): Omit<QuotedPost, 'row'> {
  const author = /^\[quote(?: author)?=["']?(.{1,60}?)(?:["',;\]]| [a-z_]{1,12}=)/i.exec(tag)?.[1] ?? null;
  const seconds = /\b(?:time|date|dateline)=["']?(\d{9,10})\b/.exec(tag)?.[1];
  return { author, stamp: seconds ? new Date(Number(seconds) * 1000).toISOString().replace('.000', '') : '' };
}
