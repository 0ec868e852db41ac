import { Environment, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import { quoted, type Path } from '#engine';
import { GAME_LIMITS } from '../limits';
import { refuse } from '../mistakes';

const cel = new Environment({
  unlistedVariablesAreDyn: true,
  limits: { maxAstNodes: GAME_LIMITS.formulaParts, maxDepth: GAME_LIMITS.formulaDepth },
});

/** How people write what CEL spells otherwise. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\band\b/gi, '&&'],
  [/\bor\b/gi, '||'],
  [/\bnot\b/gi, '!'],
  [/[−–]/g, '-'],
  [/×/g, '*'],
  [/÷/g, '/'],
  [/≥/g, '>='],
  [/≤/g, '<='],
  [/≠/g, '!='],
  [/(?<![=<>!])=(?![=<>])/g, '=='],
  [/(?<![\w.)])(\d*)d(?=(?:\d+|f)\b|%)/gi, '($1)d'],
];
const COUNTED_DICE = /\)d(\d+\b|f\b|%)/i;
const BOT_NOTATION = /\b\d*d\d+(?:k[hl]?\d|!(?!=))/i;

/**
 * CEL reads the formula. It is worked out here and not by CEL's evaluator, because each part must tell its value, and
 * because what a pinned game means cannot change with a library's release.
 */
export function parseFormula(text: string, path: Path): ASTNode {
  if (BOT_NOTATION.test(text))
    refuse(path, 'Give the plain dice here, such as 4d6, and add keepHighest, keepLowest or explode to the step.');
  const pieces = text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .split(/('[^']*'|"[^"]*")/);
  const respelled = pieces.map((piece, index) =>
    index % 2 === 1 ? piece : SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), piece),
  );
  try {
    return cel.parse(withDiceAsCalls(respelled.join(''))).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const why = /^Exceeded/.test(error.summary)
      ? `It may have ${GAME_LIMITS.formulaParts} parts, and brackets ${GAME_LIMITS.formulaDepth} deep.`
      : 'Look for a missing sign, bracket or quote. A name has no spaces in a formula: write maxHp for "max hp".';
    return refuse(path, `The formula ${quoted(text)} cannot be read. ${why}`);
  }
}

/** `(skill + 1)d6` is `dice((skill + 1), '6')`. */
function withDiceAsCalls(text: string): string {
  const found = COUNTED_DICE.exec(text);
  if (!found) return text;
  let from = found.index;
  for (let depth = 1; depth > 0 && from > 0;) depth += { ')': 1, '(': -1 }[text[--from] ?? ''] ?? 0;
  from -= /\w*$/.exec(text.slice(0, from))?.[0].length ?? 0;
  const count = text.slice(from, found.index + 1).replace(/^\(\)$/, '1');
  const call = `dice(${count}, '${found[1]?.toLowerCase()}')`;
  return withDiceAsCalls(text.slice(0, from) + call + text.slice(found.index + found[0].length));
}
