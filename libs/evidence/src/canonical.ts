import canonicalize from 'canonicalize';

/**
 * JSON in the one form that RFC 8785 allows. As with `JSON.stringify`, an undefined property is left out.
 * canonicalize stays at version 2: later ones cannot be required, and refuse a lone surrogate, which has a hash here.
 */
export function canonicalJson(value: unknown): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError(`JSON has no form for a value of type ${typeof value}.`);
  return text;
}
