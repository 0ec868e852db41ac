import { analyse } from 'chardet';
import iconv from 'iconv-lite';

export const WESTERN = 'windows-1252';

/** Code pages for text in which most letters are ASCII, commonest first. */
const LATIN_CODE_PAGES = [WESTERN, 'windows-1250', 'macintosh', 'cp850'];
const NOT_ANOTHER_SCRIPT = /^(utf|ascii|iso-2022|iso-8859-[129]$|windows-125[0247]$)/;
const SAMPLE_LINES = 500;
const SAMPLE_BYTES = 64 * 1024;

/** What a wrong Latin code page makes of a word: a symbol among letters, or a capital after a small letter. */
const ODDITY = /\uFFFD|\p{L}[^\p{L}\p{ASCII}\s’‘´–—…·§](?=\p{L})|[a-z](?=\P{ASCII})\p{Lu}|[a-z][‰‹›ˆ˜‡†‚„¹³¿¥£]/gu;

/** Guesses the code page of lines that are not UTF-8. */
export function guessCodePage(lines: Buffer[]): string {
  const sample = Buffer.concat(lines.slice(0, SAMPLE_LINES)).subarray(0, SAMPLE_BYTES);
  return (isAnotherScript(sample) ? detectScript(sample) : undefined) ?? leastOddLatin(sample);
}

/** Accents stand alone among ASCII letters, while other scripts come in runs of high bytes. */
function isAnotherScript(sample: Buffer): boolean {
  const runs = sample.toString('latin1').match(/[\x80-\x9f\xa1-\xff]+/g) ?? [];
  const inLongRuns = runs.filter((run) => run.length >= 3 && new Set(run).size > 1).join('').length;
  return inLongRuns > runs.join('').length / 3;
}

function detectScript(sample: Buffer): string | undefined {
  // Stamps and nicks would pull the detector towards English.
  const words = sample.toString('latin1').match(/[\x80-\xff][\x40-\xff]*/g) ?? [];
  return analyse(Buffer.from(words.join(' '), 'latin1'))
    .map((match) => match.name.toLowerCase())
    .find((name) => !NOT_ANOTHER_SCRIPT.test(name) && iconv.encodingExists(name));
}

/** A statistical detector is unreliable on a few accented names, so Western stands unless another page reads better. */
function leastOddLatin(sample: Buffer): string {
  const oddities = LATIN_CODE_PAGES.map((codePage) => iconv.decode(sample, codePage).match(ODDITY)?.length ?? 0);
  return LATIN_CODE_PAGES[oddities.indexOf(Math.min(...oddities))] ?? WESTERN;
}
