import { sameName } from '#engine';
import { labelOf, toldInFull } from './arithmetic';
import { exact, madeOf, TRUTH, type Formula, type Kind } from './formula';

const same = (a: unknown, b: unknown): boolean => {
  if (typeof a === 'string' && typeof b === 'string') return sameName(a, b);
  return typeof a === 'number' && typeof b === 'number' ? exact(a) === exact(b) : a === b;
};
const amount = (value: unknown) => exact(Number(value));

/** Each with how it is told when it holds, and when it does not. */
const COMPARISONS = {
  '==': [same, '=', '≠'],
  '!=': [(a, b) => !same(a, b), '≠', '='],
  '<': [(a, b) => amount(a) < amount(b), '<', '≥'],
  '<=': [(a, b) => amount(a) <= amount(b), '≤', '>'],
  '>': [(a, b) => amount(a) > amount(b), '>', '≤'],
  '>=': [(a, b) => amount(a) >= amount(b), '≥', '<'],
  in: [(a, b) => Array.isArray(b) && b.some((each) => same(a, each)), 'is among', 'is not among'],
} satisfies Record<string, [(a: unknown, b: unknown) => boolean, string, string]>;

export type Comparison = keyof typeof COMPARISONS;

export function comparisonOf(sign: Comparison, left: Formula, right: Formula): Formula<boolean> {
  const [holds, yes, no] = COMPARISONS[sign];
  // "roll 20" and "result hit" say all that there is to say.
  const speaksForItself = right.reads.length === 0 && left.reads.length > 0;
  const formula: Formula<boolean> = {
    kind: TRUTH,
    ...madeOf([left, right]),
    of: (scene) => holds(left.of(scene), right.of(scene)),
    tell(scene) {
      const relation = formula.of(scene) ? yes : no;
      if (speaksForItself && (relation === '=' || left.kind.is === 'word')) return toldInFull(left, scene);
      return `${toldInFull(left, scene)} ${relation} ${toldInFull(right, scene)}`;
    },
  };
  return formula;
}

export function negationOf(condition: Formula): Formula<boolean> {
  return {
    kind: TRUTH,
    ...madeOf([condition]),
    of: (scene) => !condition.of(scene),
    tell: (scene) => condition.tell(scene),
  };
}

/** The second is looked at only if the first leaves it open, so a house rule is named only where it mattered. */
export function junctionOf(sign: '&&' | '||', left: Formula, right: Formula): Formula<boolean> {
  const decisive = sign === '||';
  return {
    kind: TRUTH,
    ...madeOf([left, right]),
    of: (scene) => (left.of(scene) === decisive ? decisive : right.of(scene) === true),
    tell(scene) {
      if (left.of(scene) === decisive) return left.tell(scene);
      return right.of(scene) === decisive ? right.tell(scene) : `${left.tell(scene)} and ${right.tell(scene)}`;
    },
  };
}

export function choiceOf(condition: Formula, yes: Formula, no: Formula): Formula {
  const taken: Formula<Formula>['of'] = (scene) => (condition.of(scene) ? yes : no);
  return {
    kind: eitherKind(yes.kind, no.kind),
    ...madeOf([condition, yes, no]),
    of: (scene) => taken(scene).of(scene),
    tell: (scene) => `${taken(scene).tell(scene)}, since ${condition.tell(scene)}`,
    label: (scene) => labelOf(taken(scene), scene) || `for ${condition.tell(scene)}`,
  };
}

export function eitherKind(a: Kind, b: Kind): Kind {
  if (a.is === 'dice' && b.is === 'dice')
    return { is: 'dice', sides: [...new Set([...a.sides, ...b.sides])], onSheet: a.onSheet ?? b.onSheet };
  if (a.is !== 'word' || b.is !== 'word') return a;
  return { is: 'word', choices: a.choices && b.choices && [...new Set([...a.choices, ...b.choices])] };
}
