import { configure } from 'safe-stable-stringify';

// It sorts keys by UTF-16 code unit and prints the rest as JSON.stringify does, which is all that RFC 8785 asks. The
// spec holds it against canonicalize, which gives the same text for nearly twice the work.
const stringify = configure({ strict: true, bigint: false, circularValue: TypeError });

/** JSON in the one form that RFC 8785 allows. As with `JSON.stringify`, an undefined property is left out. */
export function canonicalJson(value: unknown): string {
  const text = stringify(value);
  if (text === undefined) throw new TypeError(`JSON has no form for a value of type ${typeof value}.`);
  return text;
}
