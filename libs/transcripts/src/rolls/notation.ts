/** One dice term, as a piece of a pattern: `d20`, `2d10`, `1d%`. */
export const DICE = String.raw`\d{0,3}[dD](?:\d{1,5}|%)`;

const OPERATORS = String.raw`(?:[a-zA-Z]{1,3}[<>]?\d{1,3}|!{1,2}(?=[-+<>\w]| [-+=(\[]|$)|(?:[<>]{1,2}=?)\d{1,3}| (?:k[hl]?|[tfer])\d{1,3}\b){0,6}`;
/** A minus between spaces is a dash when no result follows the number after it: "1d100 - 62". */
const ARITHMETIC = String.raw`(?: ?(?:\+\+|--|[+*/]) ?| ?-| ?- (?=\d{0,3}[dD]\d|\d{1,5}(?: ?[-+:=(\[⇒→]| and g)))`;

/** A whole expression: `2d10+3`, `2d10 + 3`, `5+1d100`, `1d100mi60`, `2#d100`. */
export const EXPRESSION = String.raw`(?:\d\d?#)?(?:\d{1,5} ?\+ ?)?${DICE}(?!\d)${OPERATORS}(?:${ARITHMETIC}(?:${DICE}(?!\d)${OPERATORS}|\d{1,5}(?!\d))){0,8}(?:[<>]=?\d{1,3})?`;

/** `4dF+2`, in any letter case. */
export const FATE_DICE = String.raw`\d{0,2}d[fF](?: ?[+-] ?\d{1,3})?(?!\w)`;

export function readFate(expression: string): { count: number; modifier: number } | undefined {
  const [whole, count, modifier = 0] = /^(\d*)df([+-]\d+)?$/i.exec(expression.replace(/\s/g, '')) ?? [];
  return whole === undefined ? undefined : { count: Number(count || 1), modifier: Number(modifier) };
}

const TERM = /(?<![a-z\d])(\d{0,3})d(\d{1,5}|%)/gi;

export interface Notation {
  /** Undefined where there is no dice term; `sides` also where the terms differ. */
  count: number | undefined;
  sides: number | undefined;
  /** The sum of the constants, where the expression only adds dice and adds or takes away constants. */
  modifier: number | undefined;
  /** What it does beyond rolling and adding: `mi60`, `kh1`, `>=7`. */
  operators: string[];
}

export function readNotation(expression: string): Notation {
  const text = expression.replace(/\[[^\]]{0,40}\]|\s|^\d\d?#/g, '');
  const terms = [...text.matchAll(TERM)].map(([, count, sides]) => ({
    count: Number(count || 1),
    sides: sides === '%' ? 100 : Number(sides),
  }));
  const sizes = new Set(terms.map((term) => term.sides));
  const parts = text.split(/(?=[+-])/);
  const constants = parts.filter((part) => /^[+-]?\d{1,9}$/.test(part));
  const dice = parts.filter((part) => /^\+?\d{0,3}d[\d%][\w<>=!]*$/i.test(part));
  const isSum = terms.length > 0 && constants.length + dice.length === parts.length;
  return {
    count: terms.length > 0 ? sum(terms.map((term) => term.count)) : undefined,
    sides: sizes.size === 1 ? terms[0]?.sides : undefined,
    modifier: isSum ? sum(constants.map(Number)) : undefined,
    operators: text.replace(TERM, ' ').match(/[a-z<>=!*/]{1,6}\d{0,5}/gi) ?? [],
  };
}

/** Adds to bare dice the bonus that a line shows after their faces, as in `1d20 (13) + 3 = 16`. */
export function withBonus(expression: string, afterFaces: string): string {
  const terms = afterFaces.match(/[-+] ?\d{1,5}(?![\dd])/gi) ?? [];
  return readNotation(expression).modifier === 0 ? expression + terms.join('').replaceAll(' ', '') : expression;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export interface Faces {
  faces: number[];
  dropped: number[];
}

/** Reads a list of faces in any bot's marks: struck out, `X` for ten, `5x1` for five ones, `1 -> 2` for a changed die. */
export function readFaces(list: string): Faces {
  const read: Faces = { faces: [], dropped: [] };
  for (const [index, part] of list.split('~~').entries()) {
    const into = index % 2 === 1 ? read.dropped : read.faces;
    for (const [, count, face, changed] of part.matchAll(/(?:(\d\d?)x(?=\d))?(\d{1,9}|\bX\b)( -> )?/gi)) {
      const value = /x/i.test(face ?? '') ? 10 : Number(face);
      (changed ? read.dropped : into).push(...Array<number>(Number(count ?? 1)).fill(value));
    }
  }
  return read;
}

export const numbersIn = (text: string): number[] => (text.match(/-?\d{1,9}/g) ?? []).map(Number);
