import { hash } from 'node:crypto';

type Fields = Record<string, unknown>;

export interface Canonical {
  readonly text: string;
  /** What parsing `text` would give, down to the order of its keys. */
  readonly copy: unknown;
}

/**
 * JSON in the one form that RFC 8785 allows: keys in UTF-16 order, no spaces, numbers and strings as ECMAScript prints
 * them. As with `JSON.stringify`, an undefined property is left out.
 */
export function canonicalJson(value: unknown): string {
  return canonicalOf(value).text;
}

export function canonicalOf(value: unknown): Canonical {
  const copier = new Copier();
  const copy = copier.copy(value);
  return { text: copier.keptOrder ? JSON.stringify(copy) : spelledOut(copy), copy };
}

/** Copies JSON with its keys in order, so that `JSON.stringify` can do the writing. */
class Copier {
  /** False after a key that starts with a digit: an object may list those first, and 9 before 10. */
  keptOrder = true;

  copy(value: unknown): unknown {
    switch (typeof value) {
      case 'string':
      case 'boolean':
        return value;
      case 'number':
        if (!Number.isFinite(value)) throw new TypeError(`JSON has no form for ${value}.`);
        // Nor has it one for -0.
        return value === 0 ? 0 : value;
      case 'object':
        if (value === null) return null;
        return Array.isArray(value) ? this.list(value) : this.fields(value as Fields);
      default:
        throw new TypeError(`JSON has no form for a value of type ${typeof value}.`);
    }
  }

  private list(items: readonly unknown[]): unknown[] {
    const copy = items.slice();
    for (let index = 0; index < copy.length; index += 1) copy[index] = this.copy(copy[index] ?? null);
    return copy;
  }

  private fields(object: Fields): unknown {
    if (typeof object.toJSON === 'function') return this.copy(JSON.parse(JSON.stringify(object)));
    let copy: Fields = {};
    for (const key of sortedKeys(object)) {
      const value = object[key];
      if (value === undefined) continue;
      if (startsWithDigit(key)) this.keptOrder = false;
      // Assigning to this one name would set the copy's prototype.
      if (key === '__proto__') copy = { ...copy, [key]: this.copy(value) };
      else copy[key] = this.copy(value);
    }
    return copy;
  }
}

function startsWithDigit(key: string): boolean {
  const first = key.charCodeAt(0);
  return first >= 0x30 && first <= 0x39;
}

const FEW_KEYS = 16;

/** `sort` allocates a kilobyte a call, and an action has a dozen small objects, so those are sorted by insertion. */
function sortedKeys(object: Fields): string[] {
  const keys = Object.keys(object);
  if (keys.length > FEW_KEYS) return keys.sort();
  keys.forEach((key, index) => {
    let place = index;
    for (; place > 0 && (keys[place - 1] as string) > key; place -= 1) keys[place] = keys[place - 1] as string;
    keys[place] = key;
  });
  return keys;
}

function spelledOut(copy: unknown): string {
  if (typeof copy !== 'object' || copy === null) return JSON.stringify(copy);
  if (Array.isArray(copy)) return `[${copy.map(spelledOut).join(',')}]`;
  const fields = sortedKeys(copy as Fields).map((key) => `${quote(key)}:${spelledOut((copy as Fields)[key])}`);
  return `{${fields.join(',')}}`;
}

const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

/** For a short plain name, a call to `JSON.stringify` costs several times this test. */
export function quote(text: string): string {
  return NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text);
}

/** SHA-256 of UTF-8 text, in lower-case hex. */
export function sha256(text: string): string {
  return hash('sha256', text);
}
