import { LineCounter, parseDocument } from 'yaml';
import { InputError, unpasted } from '#engine';
import { decodeText } from './decode-text';

/** YAML is far slower to read than JSON, and nobody types this much of it. */
const MOST_YAML_CHARACTERS = 4_000_000;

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
    return readYaml(unpasted(text));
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
  });
  const [error] = document.errors;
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
