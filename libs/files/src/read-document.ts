import { type Document, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { InputError, unpasted } from '#engine';
import { decodeText } from './decode-text';
import { checkJsonSize, checkSize, FILE_LIMITS } from './limits';

/** YAML is far slower to read than JSON, and nobody types this much of it. */
const MOST_YAML_CHARACTERS = 4_000_000;

export const startsAsJson = (text: string): boolean => /^\s*(\[|\{\s*")/.test(text);

export interface DocumentOptions {
  readonly encoding?: string;
  /** Hears that the encoding was guessed, before any error that the guess may cause. */
  readonly warn?: (warning: string) => void;
}

/** Reads JSON or YAML, in whichever encoding it was saved. Bad syntax is an `InputError` that gives the line. */
export function readDocument(bytes: Uint8Array, { encoding, warn }: DocumentOptions = {}): unknown {
  const { text, warning } = decodeText(bytes, encoding);
  if (warning) warn?.(warning);
  if (text.trim() === '') throw InputError.at([], 'The file is empty.');
  // In YAML, a bracket in a comment or in unquoted prose opens nothing.
  if (startsAsJson(text)) checkJsonSize(text, FILE_LIMITS);
  try {
    return JSON.parse(text) as unknown;
  } catch (error) {
    if (text.length > MOST_YAML_CHARACTERS) {
      const reason = error instanceof Error ? error.message : String(error);
      throw InputError.at(
        [],
        `This is not JSON (${reason}), and YAML may have at most ${MOST_YAML_CHARACTERS} characters.`,
      );
    }
    // JSON with a trailing comma or a # comment is YAML too.
    const document = readYaml(unpasted(text));
    checkSize(document, FILE_LIMITS);
    return document;
  }
}

function readYaml(text: string): unknown {
  const lineCounter = new LineCounter();
  // Every scalar is read as text, and the schema says which are numbers. So an id of 007 or a d100's 00 stays as typed.
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    // The library's own check compares every key with every other.
    uniqueKeys: false,
  });
  const error = document.errors[0] ?? repeatedKeyIn(document);
  if (error) {
    const { line, col } = lineCounter.linePos(error.pos[0]);
    throw InputError.at([], `This is neither JSON nor YAML. Line ${line}, column ${col}: ${error.message}`);
  }
  try {
    return document.toJS({ maxAliasCount: 1_000 }) as unknown;
  } catch (cause) {
    throw InputError.at([], `This YAML cannot be read: ${cause instanceof Error ? cause.message : String(cause)}`);
  }
}

function repeatedKeyIn(document: Document): { pos: [number]; message: string } | undefined {
  let repeatedAt: number | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      const keys = items.map(({ key }) => key).filter(isScalar);
      repeatedAt = keys.find(({ value }) => seen.size === seen.add(value).size)?.range?.[0];
      return repeatedAt === undefined ? undefined : visit.BREAK;
    },
  });
  return repeatedAt === undefined ? undefined : { pos: [repeatedAt], message: 'Map keys must be unique' };
}
