import { hash } from 'node:crypto';

/**
 * JSON in the one form that RFC 8785 allows: keys in UTF-16 order, no spaces, numbers and strings as ECMAScript prints
 * them. As with `JSON.stringify`, an undefined property is left out.
 */
export function canonicalJson(value: unknown): string {
  switch (typeof value) {
    case 'string':
      return quote(value);
    case 'boolean':
      return String(value);
    case 'number':
      if (!Number.isFinite(value)) throw new TypeError(`JSON has no form for ${value}.`);
      return String(value);
    case 'object':
      if (value === null) return 'null';
      return Array.isArray(value) ? canonicalArray(value) : canonicalObject(value as Record<string, unknown>);
    default:
      throw new TypeError(`JSON has no form for a value of type ${typeof value}.`);
  }
}

const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

/** Most strings in an event are short plain names, for which a call to `JSON.stringify` costs several times this test. */
export function quote(text: string): string {
  return NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text);
}

function canonicalArray(items: readonly unknown[]): string {
  let text = '';
  for (const item of items) text += `${text === '' ? '' : ','}${canonicalJson(item ?? null)}`;
  return `[${text}]`;
}

function canonicalObject(object: Record<string, unknown>): string {
  if (typeof object.toJSON === 'function') return canonicalJson(JSON.parse(JSON.stringify(object)));
  let text = '';
  for (const key of Object.keys(object).sort()) {
    const value = object[key];
    if (value !== undefined) text += `${text === '' ? '' : ','}${quote(key)}:${canonicalJson(value)}`;
  }
  return `{${text}}`;
}

/** SHA-256 of UTF-8 text, in lower-case hex. */
export function sha256(text: string): string {
  return hash('sha256', text);
}
