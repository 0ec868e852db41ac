import { sum, type Sum } from '#engine';
import { bounded, madeOf, NUMBER, shown, type Formula, type Scene, type Term } from './formula';

export const termsOf = (formula: Formula): readonly Term[] => formula.terms ?? [{ sign: 1, formula }];

export const negated = (terms: readonly Term[]): Term[] =>
  terms.map(({ sign, formula }) => ({ sign: sign === 1 ? -1 : 1, formula }));

export function labelOf(formula: Formula, scene: Scene): string {
  return formula.label?.(scene) ?? `for ${formula.tell(scene)}`;
}

/** Adds each term, with its name, to a sum that can show its working. */
export function workingOf(terms: readonly Term[], scene: Scene, onto?: Sum): Sum {
  let working = onto;
  for (const { sign, formula } of terms) {
    const amount = Math.round(sign * Number(formula.of(scene)) * 100) / 100;
    working = working?.plus(amount, labelOf(formula, scene)) ?? sum(amount, labelOf(formula, scene));
  }
  return working ?? sum(0);
}

export function sumOf(terms: readonly Term[]): Formula<number> {
  return {
    kind: terms.find(({ formula }) => formula.kind.is === 'dice')?.formula.kind ?? NUMBER,
    ...madeOf(terms.map(({ formula }) => formula)),
    terms,
    of(scene) {
      let total = 0;
      for (const { sign, formula } of terms) total += sign * Number(formula.of(scene));
      return bounded(total);
    },
    tell: (scene) => workingOf(terms, scene).toString(),
  };
}

const bracketed = (formula: Formula, scene: Scene) =>
  formula.terms ? `(${formula.tell(scene)})` : formula.tell(scene);

/** A yes counts as 1 and a no as 0, so that `2 * guarding` is 2 for guarding. */
export function productOf(left: Formula, right: Formula): Formula<number> {
  const condition = [left, right].find(({ kind }) => kind.is === 'truth');
  return {
    kind: NUMBER,
    ...madeOf([left, right]),
    of: (scene) => bounded(Number(left.of(scene)) * Number(right.of(scene))),
    tell(scene) {
      if (!condition) return `${bracketed(left, scene)} × ${bracketed(right, scene)}`;
      return `${condition.of(scene) ? bracketed(condition === left ? right : left, scene) : 0} for ${condition.tell(scene)}`;
    },
    label: condition && ((scene) => `for ${condition.tell(scene)}`),
  };
}

export function quotientOf(
  sign: '/' | '%',
  [left, right]: readonly [Formula, Formula],
  onZero: (scene: Scene, message: string) => void,
): Formula<number> {
  const tell = (scene: Scene) => `${bracketed(left, scene)} ${sign === '/' ? '÷' : 'mod'} ${bracketed(right, scene)}`;
  return {
    kind: NUMBER,
    ...madeOf([left, right]),
    of(scene) {
      const [above, below] = [Number(left.of(scene)), Number(right.of(scene))];
      if (below !== 0) return bounded(sign === '/' ? above / below : above % below);
      onZero(scene, `This divides by zero${right.label?.(scene) ? `, when ${right.label(scene)} is 0` : ''}.`);
      return 0;
    },
    tell,
  };
}

/** With what it comes to, where that is not plain to see. */
export function toldInFull(formula: Formula, scene: Scene): string {
  const [working, value] = [formula.tell(scene), shown(formula.of(scene))];
  const isPlain =
    formula.kind.is !== 'number' || (formula.parts === 1 && !formula.terms) || /^[a-z' ]*−?\d+$/i.test(working);
  return isPlain ? working : `${working} = ${value}`;
}
