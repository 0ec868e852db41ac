import { quoted, sameName, type Path } from '#engine';
import type { StepText } from '../format/step';
import { conditionOf, formulaOf } from '../formulas/compile';
import { eitherKind } from '../formulas/conditions';
import { constant, madeOf, NOTHING, shown, whole, type Formula, type Scene } from '../formulas/formula';
import { toldInFull } from '../formulas/arithmetic';
import { GAME_LIMITS } from '../limits';
import { oneOf, refuse, sortedEntries } from '../mistakes';
import type { Site } from './plan';
import { at, required } from './site';

const OTHERWISE = /^(?:otherwise|else)$/i;
const WORDS = /^\p{L}[\p{L}' -]{0,39}$/u;

/** A word, by the first condition that holds. */
export function gradesOf(entries: NonNullable<StepText['grades']>, site: Site): Formula {
  const grades = entries.map((entry, index) => {
    const path = [...at(site, 'grades'), index];
    const [[word, text] = [], ...more] = Object.entries(entry);
    if (word === undefined || text === undefined || more.length > 0)
      refuse(path, 'Give each grade a line of its own that starts with a dash, as in "- hit: roll >= 7".');
    if (!WORDS.test(word)) refuse(path, 'A grade is a word or a few, such as "weak hit". For numbers, use "table".');
    if (OTHERWISE.test(text) !== (index === entries.length - 1))
      refuse(path, 'The last grade, and only the last, is for all other cases, as in "- miss: otherwise".');
    return { word, condition: OTHERWISE.test(text) ? undefined : conditionOf(text, site.scope, path) };
  });
  if (grades.length < 2) refuse(at(site, 'grades'), 'Give at least two grades.');
  const reached = (scene: Scene) => grades.findIndex(({ condition }) => condition?.of(scene) ?? true);
  return {
    kind: { is: 'word', choices: [...new Set(grades.map(({ word }) => word))] },
    ...madeOf(grades.flatMap(({ condition }) => condition ?? [])),
    of: (scene) => grades[reached(scene)]?.word,
    tell(scene) {
      const upTo = grades.slice(0, reached(scene) + 1).flatMap(({ condition }) => condition?.tell(scene) ?? []);
      // That it was no natural 20 goes without saying.
      const near = upTo.slice(-2).filter((told, index, both) => index === both.length - 1 || !told.includes('≠'));
      return [...new Set(near)].join(', ');
    },
  };
}

/** A result by the range that a number falls in, or by a word. */
export function tableOf(table: NonNullable<StepText['table']>, step: StepText, site: Site): Formula {
  const from = formulaOf(required(step, 'from', site, 'roll'), site.scope, at(site, 'from'), 'number', 'word');
  const entries = sortedEntries(table);
  if (entries.length === 0 || entries.length > GAME_LIMITS.names)
    refuse(at(site, 'table'), `A table has from 1 to ${GAME_LIMITS.names} rows.`);
  const areWords =
    entries.every(([, text]) => WORDS.test(text) && !text.includes(' - ')) &&
    entries.some(([, text]) => !site.scope.has(text) && !/^(?:yes|no)$/.test(text));
  const rows = entries.map(([key, text]) => {
    const path = [...at(site, 'table'), key];
    const result = areWords
      ? constant({ is: 'word', choices: [text] }, text)
      : formulaOf(text, site.scope, path, 'number', 'truth', 'word');
    return { key, path, result };
  });
  const kind = rows.map(({ result }) => result.kind).reduce(eitherKind);
  for (const { path, result } of rows)
    if (result.kind.is !== kind.is) refuse(path, 'The rows must be all numbers or all words.');

  const otherwise = rows.find(({ key }) => OTHERWISE.test(key));
  const listed = rows.filter((row) => row !== otherwise);
  const tests = from.kind.is === 'word' ? byWord(listed, from.kind.choices) : byRange(listed);
  const resultFor = (scene: Scene): Formula => {
    const value = from.of(scene);
    const row = listed[tests.findIndex((fits) => fits(value))] ?? otherwise;
    if (!row)
      site.scope.onFault(
        scene,
        at(site, 'table'),
        `This table has no row for ${shown(value)}. Add one, or "otherwise".`,
      );
    return row?.result ?? constant(kind, NOTHING[kind.is]);
  };
  return {
    kind,
    ...madeOf([from, ...rows.map(({ result }) => result)]),
    of: (scene) => resultFor(scene).of(scene),
    tell(scene) {
      const result = resultFor(scene);
      return `${result.reads.length > 0 ? `${result.tell(scene)}, ` : ''}by the table for ${toldInFull(from, scene)}`;
    },
  };
}

interface Row {
  readonly key: string;
  readonly path: Path;
}
type Test = (value: unknown) => boolean;

function byWord(rows: readonly Row[], choices: readonly string[] | undefined): Test[] {
  return rows.map(({ key, path }) => {
    const word = choices ? oneOf([...choices, 'none'], key, 'result', path) : key;
    return (value) => sameName(String(value), word);
  });
}

function byRange(rows: readonly Row[]): Test[] {
  const ranges = rows.map((row) => ({ ...row, ...rangeOf(row) }));
  return ranges.map(({ key, path, lowest, highest }, index) => {
    const other = ranges.slice(0, index).find((each) => each.lowest <= highest && lowest <= each.highest);
    if (other) refuse(path, `The rows ${quoted(other.key)} and ${quoted(key)} overlap.`);
    return (value) => whole(Number(value)) >= lowest && whole(Number(value)) <= highest;
  });
}

function rangeOf({ key, path }: Row): { lowest: number; highest: number } {
  const pattern = /^(-?\d+)(?:(?:-|to|\.\.)(-?\d+)|(\+|ormore)|(-|orless))?$/;
  const [, first, last, up, down] = pattern.exec(key.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-')) ?? [];
  const range = { lowest: down ? -Infinity : Number(first), highest: up ? Infinity : Number(last ?? first) };
  return range.lowest <= range.highest
    ? range
    : refuse(path, 'A row is such as 4, 1-3, 10+, "6 or less" or "otherwise".');
}
