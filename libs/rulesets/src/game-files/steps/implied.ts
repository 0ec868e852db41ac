import { spelledAs, type Values } from '#engine';
import { parseFormula } from '../formulas/parse';
import type { Site } from './plan';

/** What a table has taken an earlier value to be, if it went on as though this condition held. */
export function impliedBy(condition: string, { plan, path }: Site): Values {
  const node = parseFormula(condition, path);
  if (node.op === 'id') return plan.values.get(node.args)?.kind.is === 'truth' ? { [node.args]: true } : {};
  if ((node.op !== '==' && node.op !== '!=' && node.op !== 'in') || node.args[0].op !== 'id') return {};

  const [{ args: name }, right] = node.args;
  const kind = plan.values.get(name)?.kind;
  const words = (right.op === 'list' ? right.args : [right]).flatMap(({ args }) =>
    typeof args === 'string' ? args : [],
  );
  const fits = (grade: string) => (spelledAs(words, grade) !== undefined) !== (node.op === '!=');
  // Grades run from the best down, and the least that will do is the smallest slip to suppose.
  const grades = kind?.is === 'word' ? (kind.choices ?? []).filter(fits) : [];
  const grade = grades.find((each) => each === 'hit') ?? grades.at(-1);
  return grade === undefined ? {} : { [name]: grade };
}
