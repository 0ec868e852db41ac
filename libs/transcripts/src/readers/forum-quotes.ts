/** SMF's, Jcink's and vBulletin's headers mark a quote beyond doubt. "Kit said:" may be the story. */
const SURE_HEADER = /^(?:Quote from: .{1,120}|QUOTE ?\(.{1,100}\)|(?:Quote:? )?Originally Posted by .{1,80})$/;
const HEADER = /^(?:.{1,80} (?:[Ww]rote|said):.{0,50}|QUOTE|Quote:)$/;
const END = /^Click to expand\.{0,3}…?$/;
const STAMP = /^↑?.{0,30}\d\d?:\d\d.{0,6}$|^↑$/;
const [REMEMBERED_POSTS, REMEMBERED_LENGTH, LONGEST_QUOTE] = [20, 10_000, 40];

/** On a rendered page nothing ends a quote, so it lasts while its rows follow an earlier post. */
export class RenderedQuotes {
  private earlier: string[] = [];

  remember(post: string): void {
    this.earlier = [post.slice(0, REMEMBERED_LENGTH), ...this.earlier.slice(0, REMEMBERED_POSTS - 1)];
  }

  /** How many rows, with its header, the quote takes that begins at this one. */
  lengthAt(rows: readonly string[], index: number): number {
    const header = rows[index]?.trim() ?? '';
    const isSure = SURE_HEADER.test(header);
    if (!isSure && !HEADER.test(header)) return 0;
    const below = rows.slice(index + 1, index + 1 + LONGEST_QUOTE).map((row) => row.trim());
    const closed = below.findIndex((row) => END.test(row) || SURE_HEADER.test(row) || HEADER.test(row));
    if (END.test(below[closed] ?? '')) return closed + 2;

    const first = below.findIndex((row) => row !== '' && !STAMP.test(row));
    const opening = fragment(below[first] ?? '');
    let source = opening === '' ? undefined : this.earlier.find((post) => post.includes(opening));
    if (source === undefined) return isSure ? first + 2 : 0;
    let last = first;
    for (const [at, row] of below.entries()) {
      if (at < first || row === '') continue;
      const found: number = source.indexOf(fragment(row));
      // A row that only turns up further on, such as "Chance: 57%", is the new post's own.
      if (found === -1 || (at > first && below[at - 1] === '' && source.slice(0, found).trim() !== '')) break;
      source = source.slice(found + fragment(row).length);
      last = at;
    }
    return last + 2;
  }
}

const fragment = (row: string): string => row.replace(/^(?:\.{3}|…) ?|(?:\.{3}|…|\.)$/g, '');
