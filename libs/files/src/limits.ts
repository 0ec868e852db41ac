import { InputError } from '#engine';

export interface SizeLimits {
  /** Lists and sets of fields inside one another. */
  readonly depth: number;
  /** Of one set of fields. Several checks cost the square of this. */
  readonly fields: number;
  /** Of one list. */
  readonly entries: number;
  /** Fields and entries in all. */
  readonly values: number;
}

/** Room for a fight of 20,000 actions that each say where they were read, and for a table of 2,000 named entries. */
export const FILE_LIMITS: SizeLimits = { depth: 32, fields: 2_500, entries: 50_000, values: 1_000_000 };

export const CSV_LIMITS = { rows: 50_000, columns: 1_000 } as const;

export function overLimit(name: string, most: number): InputError {
  return InputError.at([], `This is over the limit on ${name}, which is ${most.toLocaleString('en')}.`);
}

/** Counts a document's parts as they go by, and refuses at the first one too many. */
class Counter {
  private readonly open: { readonly isList: boolean; size: number }[] = [];
  private values = 0;

  constructor(private readonly limits: SizeLimits) {}

  enter(isList: boolean): void {
    const { depth } = this.limits;
    if (this.open.length > depth) throw InputError.at([], `This is nested more than ${depth} levels deep.`);
    this.open.push({ isList, size: 0 });
  }

  count(): void {
    const { fields, entries, values } = this.limits;
    const within = this.open.at(-1);
    if (!within) return;
    if (++within.size > (within.isList ? entries : fields))
      throw within.isList ? overLimit('entries in one list', entries) : overLimit('fields in one object', fields);
    if (++this.values > values) throw overLimit('values in all', values);
  }

  leave(): void {
    this.open.pop();
  }
}

/** Checks JSON before it is parsed, which for a million fields would itself take a second. Syntax is not its affair. */
export function checkJsonSize(text: string, limits: SizeLimits): void {
  const counter = new Counter(limits);
  let isQuoted = false;
  let startsAValue = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (isQuoted) {
      if (mark === '\\') at++;
      else isQuoted = mark !== '"';
    } else if (mark === ']' || mark === '}') {
      counter.leave();
      startsAValue = false;
    } else if (mark > ' ') {
      if (startsAValue) counter.count();
      if (mark === '[' || mark === '{') counter.enter(mark === '[');
      startsAValue = mark === '[' || mark === '{' || mark === ',';
      isQuoted = mark === '"';
    }
  }
}

/** The same check of what has been parsed. What YAML repeats through an alias counts each time. */
export function checkSize(document: unknown, limits: SizeLimits): void {
  const counter = new Counter(limits);
  const walk = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    counter.enter(Array.isArray(value));
    for (const child of Object.values(value)) {
      counter.count();
      walk(child);
    }
    counter.leave();
  };
  walk(document);
}
