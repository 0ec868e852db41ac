import { diffArrays } from 'diff';
import type { ComparedCopy, CopiedLine, QuotedLine } from '#encounters';
import { Refusal } from '#refusal';
import { linesOf, MAX_STRETCH_MESSAGES, type Stretch } from '#transcripts';
import { quotedLineOf } from '../imports/quotation';

/** Kept on either side of what the two logs share, since a log may have been cut just before a correction. */
const MARGIN = 10;

/** Clients differ in stamps and spacing, so only who said what is compared. */
const wordsOf = ({ speaker = '', text }: QuotedLine) => `${speaker}: ${text}`.replace(/[\s*`]+/g, ' ').trim();

/** Sets another party's log beside the one of the fight's own that it is most like. */
export function compareCopy(stretch: Stretch, quoted: readonly QuotedLine[]): Omit<ComparedCopy, 'file'> {
  const all = linesOf(stretch).map((line) => quotedLineOf(line, line.rolls));
  if (all.length === 0) throw new Refusal('invalid', `No message could be read in ${stretch.log.name}.`);
  const original = mostLike(all, quoted);
  const isChosen = stretch.from !== undefined || stretch.to !== undefined;
  const copy = isChosen ? all : aroundTheFight(all, original);
  if (copy.length > MAX_STRETCH_MESSAGES) {
    const message = `This log has ${copy.length} lines. Cut it down to the fight, at most ${MAX_STRETCH_MESSAGES} lines.`;
    throw new Refusal('invalid', message);
  }
  const { format, digest } = stretch.log;
  return { format, digest, of: original[0]?.file, ...aligned(original, copy) };
}

function mostLike(copy: readonly QuotedLine[], quoted: readonly QuotedLine[]): QuotedLine[] {
  const said = new Set(copy.map(wordsOf));
  const logs = [...new Set(quoted.map(({ file }) => file))].map((file) => quoted.filter((line) => line.file === file));
  const shared = (lines: readonly QuotedLine[]) => lines.filter((line) => said.has(wordsOf(line))).length;
  return logs.sort((a, b) => shared(b) - shared(a))[0] ?? [];
}

/** The rest of someone's day is no evidence, and is not kept. */
function aroundTheFight(copy: readonly QuotedLine[], original: readonly QuotedLine[]): readonly QuotedLine[] {
  const said = new Set(original.map(wordsOf));
  const shared = copy.flatMap((line, index) => (said.has(wordsOf(line)) ? index : []));
  const reach = 2 * original.length + MARGIN;
  let best = { first: 0, last: -1 };
  for (let first = 0, last = 0; first < shared.length; first++) {
    while ((shared[last + 1] ?? Infinity) - (shared[first] ?? 0) <= reach) last++;
    if (last - first > best.last - best.first) best = { first, last };
  }
  const [from, to] = [shared[best.first], shared[best.last]];
  return from === undefined || to === undefined ? copy : copy.slice(Math.max(0, from - MARGIN), to + MARGIN + 1);
}

function aligned(original: readonly QuotedLine[], copy: readonly QuotedLine[]) {
  const lines: CopiedLine[] = [];
  const differences: { quoted: number[]; copied: number[] }[] = [];
  const telling = (run: readonly QuotedLine[]) => run.filter(({ notice }) => !notice).map(({ line }) => line);
  let [inOriginal, inCopy] = [0, 0];

  /** Takes what each log has from here up to the next line that they share. */
  const part = (toOriginal: number, toCopy: number) => {
    const run = copy.slice(inCopy, toCopy);
    const [quoted, copied] = [telling(original.slice(inOriginal, toOriginal)), telling(run)];
    if (quoted.length + copied.length > 0) differences.push({ quoted, copied });
    lines.push(
      ...run.map((line, at) => ({ ...line, differs: true as const, beside: inPlaceOf(quoted, at, run.length) })),
    );
    [inOriginal, inCopy] = [toOriginal, toCopy];
  };

  let [atOriginal, atCopy] = [0, 0];
  for (const { added, removed, count } of diffArrays(original.map(wordsOf), copy.map(wordsOf))) {
    if (!added && !removed) {
      part(atOriginal, atCopy);
      for (const line of copy.slice(inCopy, (inCopy += count)))
        lines.push({ ...line, beside: [original[inOriginal++]?.line ?? 0] });
    }
    if (!added) atOriginal += count;
    if (!removed) atCopy += count;
  }
  part(atOriginal, atCopy);
  return { lines, differences };
}

/** The lines that are about as far into the other log's run, so that what is stored grows only in step with the logs. */
function inPlaceOf(quoted: readonly number[], at: number, of: number): number[] {
  const middle = Math.floor((at * quoted.length) / of);
  return quoted.slice(Math.max(0, middle - MARGIN), middle + MARGIN + 1);
}
