import {
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { folded, problemAt, unpasted, type Path } from '#engine';
import { GAME_LIMITS } from '../limits';
import type { Mistake } from '../mistakes';

export interface ReadGame {
  readonly data?: unknown;
  readonly mistakes: readonly Mistake[];
  /** The line of a field, or of the nearest thing around it. */
  readonly lineOf?: (field: string) => number;
}

const QUOTE_IT = 'Put "double quotes" around the whole of what follows the first colon.';
const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A second colon on a line starts a new field. ${QUOTE_IT} If there is none, check the indent.`,
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  DUPLICATE_KEY: 'This is given twice. If it starts a new step, put "- " before it.',
  TAG_RESOLVE_FAILED: 'A formula cannot start with "!". Write "not" instead.',
  UNEXPECTED_TOKEN: `This line cannot be read. Check its indent. If it has quotes or brackets: ${QUOTE_IT}`,
};
const DEEPEST = 40;

export function readGameText(text: string): ReadGame {
  if (text.length > GAME_LIMITS.characters)
    return failed(1, `A game may have at most ${GAME_LIMITS.characters} characters, and this one has ${text.length}.`);
  if (text.trim() === '') return failed(1, 'The file is empty.');

  const lineCounter = new LineCounter();
  // Every scalar is read as text, and the format says which are numbers.
  const options = { lineCounter, prettyErrors: false, schema: 'failsafe', customTags: ['null' as const], merge: true };
  const document = parseDocument(unpasted(text.replace(/^\uFEFF/, '')), options);
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const [error] = [...document.errors, ...document.warnings];
  if (error) return failed(lineAt(error.pos[0]), ADVICE[error.code] ?? `This is not YAML: ${error.message}.`);

  // A status needs nothing but its name, and anywhere else a field left empty is a field left out.
  const statuses = document.get('statuses');
  if (isMap(statuses)) for (const pair of statuses.items) if (isScalar(pair.value)) pair.value.value ??= {};

  let fault: ReadGame | undefined;
  visit(document, (_, node, around) => {
    const holdsItself = isAlias(node) && around.some((outer) => isNode(outer) && outer.anchor === node.source);
    if (!isNode(node) || (around.length <= DEEPEST && !holdsItself)) return undefined;
    fault = failed(lineAt(node.range?.[0]), 'This is nested too deeply.');
    return visit.BREAK;
  });
  if (fault) return fault;

  const lineOf = (field: string) => lineAt(offsetOf(document.contents, folded(field), []));
  try {
    return { data: document.toJS({ maxAliasCount: 100 }), mistakes: [], lineOf };
  } catch (cause) {
    return failed(1, `This YAML cannot be read: ${cause instanceof Error ? cause.message : String(cause)}`);
  }
}

function failed(line: number, message: string): ReadGame {
  return { mistakes: [{ field: '', line, message }] };
}

function offsetOf(node: unknown, field: string, path: Path): number | undefined {
  for (const [index, item] of (isMap(node) || isSeq(node) ? node.items : []).entries()) {
    const [head, body] = isPair(item) ? [item.key, item.value] : [item, item];
    const here = [...path, isPair(item) ? String(item.key) : index];
    const name = folded(problemAt(here, '').field);
    if (!field.startsWith(name) || !/^(?:$|[.[])/.test(field.slice(name.length))) continue;
    return offsetOf(body, field, here) ?? (isNode(head) ? head.range?.[0] : undefined);
  }
  return undefined;
}
