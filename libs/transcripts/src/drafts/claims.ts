import type { Value } from '#engine';

/**
 * Which action a claim is about.
 * - `declared`: its author's own, and usually said before the roll.
 * - `outcome`: its author's own, and said after the roll.
 * - `exchange`: the latest attack or defence, whoever says it.
 * - `health`, `damage-taken`: no action's, but a fighter's running total.
 */
export type ClaimKind = 'declared' | 'outcome' | 'exchange' | 'health' | 'damage-taken';

/** One way in which players state a value. */
export interface ClaimWording {
  value: string;
  kind: ClaimKind;
  read(clause: string): Value | undefined;
}

export interface Claim {
  value: string;
  kind: ClaimKind;
  said: Value;
  clause: string;
  /** Such as "3 damage on a hit", which claims nothing of a miss. */
  isConditional: boolean;
  /** Such as "takes 3 damage", which is said of the target. */
  isSuffered: boolean;
}

/** A number, in the first group that the pattern matches. */
export function figure(value: string, kind: ClaimKind, pattern: RegExp): ClaimWording {
  const read = (clause: string) => {
    const digits = pattern.exec(clause)?.slice(1).find(Boolean);
    return digits === undefined ? undefined : Number(digits.replace(/[,\s]/g, '').replace(/[−–]/, '-'));
  };
  return { value, kind, read };
}

/**
 * A word such as "hit", which counts only in capitals or as a clause of its own ("That's a hit", "Odo misses").
 * Role-play prose is full of hits and misses that claim nothing.
 */
export function verdict(value: string, kind: ClaimKind, said: Value, words: string): ClaimWording {
  const alone = new RegExp(
    `^(?:(?:that['’]?s|it['’]?s|\\d{1,3}|that|it|is|and|but|so|which|an?|another) ){0,4}(?:${words})(?: (?:for|by) \\d.{0,30})?$`,
    'i',
  );
  const withSubject = new RegExp(
    `^(?:\\p{Lu}\\S{0,30} ){1,2}(?=\\S{1,20}s\\b)(?:${words})(?: \\p{Lu}\\S{0,30}){0,2}(?: for \\d.{0,30})?$`,
    'u',
  );
  const shouted = new RegExp(`(?<!TO |TOTAL )\\b(?:${words.toUpperCase()})\\b`);
  const isSaid = (part: string) => alone.test(part) || withSubject.test(part) || shouted.test(part);
  return {
    value,
    kind,
    read: (clause) => (clause.split(/[:=] | - |->/).some((part) => isSaid(part.trim())) ? said : undefined),
  };
}

const DIALOGUE = /"[^"]{0,2000}"|“[^”]{0,2000}”/g;
const SENTENCE = /[^.!?()[\]]{1,600}[.!?]{0,3}/g;
const CONDITIONAL = /\b(?:if|would|could|should|unless|on an? (?:hit|success))\b/i;
const SUFFERED = /\b(?:takes?|taking|took|suffers?|suffered)\b/i;

/** What characters say aloud is fiction, and a question claims nothing. */
export function readClaims(text: string, wordings: readonly ClaimWording[]): Claim[] {
  const sentences = text.replace(DIALOGUE, ' ').replace(/[*_`]/g, ' ').match(SENTENCE) ?? [];
  return sentences
    .filter((sentence) => !sentence.includes('?'))
    .flatMap((sentence) => {
      const isConditional = CONDITIONAL.test(sentence);
      const clauses = sentence.split(/, |[;|—]/).map((clause) =>
        clause
          .replace(/[.!]{1,3}$/, '')
          .replace(/\s+/g, ' ')
          .trim(),
      );
      return clauses.flatMap((clause) => claimsIn(clause, wordings, isConditional));
    });
}

/** The first wording that reads a value in a clause has it: "critical hit" is not also "hit". */
function claimsIn(clause: string, wordings: readonly ClaimWording[], isConditional: boolean): Claim[] {
  const claims: Claim[] = [];
  for (const wording of wordings) {
    const { value, kind } = wording;
    const said = claims.some((claim) => claim.value === value) ? undefined : wording.read(clause);
    if (said === undefined || (isConditional && typeof said !== 'number')) continue;
    claims.push({ value, kind, said, clause, isConditional, isSuffered: SUFFERED.test(clause) });
  }
  return claims;
}
