import type { Value } from '#engine';
import type { StepText } from '../format/step';
import { termsOf } from '../formulas/arithmetic';
import { formulaOf } from '../formulas/compile';
import { eitherKind } from '../formulas/conditions';
import { shown, whole, type Formula, type Scene, type Term } from '../formulas/formula';
import { refuse, spoken } from '../mistakes';
import { checkFreeName } from '../names';
import { claimable } from './claim';
import type { Run, Site } from './plan';
import { gradesOf, tableOf } from './results';
import { at, knownAs, required } from './site';

export const USUAL_TERMS: Readonly<Record<string, readonly [string, string]>> = {
  hit: ['a hit', 'a miss'],
  success: ['a success', 'a failure'],
};

/** `value`: players state it. Of several steps that give the same one, the first that is taken counts. */
export function valueStep(name: string, step: StepText, site: Site): Run {
  const { plan } = site;
  checkFreeName(name, at(site, 'value'));
  if (plan.given.has(name))
    refuse(
      at(site, 'value'),
      `"${name}" has been worked out already. Give this one another name, or make the first a "let".`,
    );
  const formula = meaningOf(step, site);
  const claim = claimable(name, { kind: formula.kind, source: 'formula' }, step, site);
  if (!site.isConditional) plan.given.add(name);
  noteAsTotal(name, formula, site);
  const { kind = formula.kind, called = Object.hasOwn(USUAL_TERMS, name) ? USUAL_TERMS[name] : undefined } =
    plan.values.get(name) ?? {};
  site.scope.define(name, () => knownAs(name, kind));

  const usual = (value: Value, working: string) => {
    const subject = typeof called === 'string' ? called : spoken(name);
    if (typeof value === 'number') return `${subject} ${shown(value)}${working === shown(value) ? '' : `: ${working}`}`;
    if (typeof value === 'string') return `${working}: ${value}`;
    const [yes, no] = typeof called === 'object' ? called : [subject, `not ${subject}`];
    return `${working}: ${value ? yes : no}`;
  };
  return (play) => {
    if (play.turn?.done.has(name + play.suffix)) return;
    play.known.set(
      name,
      claim(play, valueIn(formula, play), () => formula.tell(play), usual),
    );
  };
}

/** `let`: nobody states it, and a later step may change it. */
export function letStep(name: string, step: StepText, site: Site): Run {
  checkFreeName(name, at(site, 'let'));
  if (site.plan.values.has(name)) refuse(at(site, 'let'), `"${name}" is a value already. Give this another name.`);
  const formula = meaningOf(step, site);
  const before =
    site.scope
      .own()
      .find(([each]) => each === name)?.[1]().kind ?? formula.kind;
  if (before.is !== formula.kind.is)
    refuse(at(site, 'let'), `"${name}" is something of another kind in an earlier step.`);
  site.scope.define(name, () => ({ ...knownAs(name, eitherKind(before, formula.kind)), reads: formula.reads }));
  return (play) => play.known.set(name, valueIn(formula, play));
}

function meaningOf(step: StepText, site: Site): Formula {
  if ([step.is, step.grades, step.table].filter((each) => each !== undefined).length > 1)
    refuse(site.path, 'Give only one of "is", "grades" and "table".');
  if (step.grades) return gradesOf(step.grades, site);
  if (step.table) return tableOf(step.table, step, site);
  return formulaOf(required(step, 'is', site, 'roll >= 11'), site.scope, at(site, 'is'), 'number', 'truth', 'word');
}

function valueIn(formula: Formula, scene: Scene): Value {
  const value = formula.of(scene) as Value;
  return typeof value === 'number' ? whole(value) : value;
}

/** A player who types `d20+5` for a plain d20 has the bot work out the sum that comes next. */
function noteAsTotal(name: string, formula: Formula, site: Site): void {
  const [purpose, roll] = [...site.plan.rolls].at(-1) ?? [];
  const isTheRoll = ({ sign, formula: { reads, parts } }: Term) =>
    sign === 1 && parts === 1 && (reads[0] === 'roll' || reads[0] === purpose);
  const others = termsOf(formula).filter((term) => !isTheRoll(term));
  const value = site.plan.values.get(name);
  if (!roll || roll.total || !value || !formula.terms || others.length !== formula.terms.length - 1) return;
  const isSure = areTheRollersOwn(others, roll.by, site);
  roll.total = { value: name, isSure };
  if (isSure) value.isTotal = true;
}

/** Whether a player would type all of these into a dice bot, rather than leave some for after the roll. */
export function areTheRollersOwn(terms: readonly Term[], roller: string, { game, plan, roles }: Site): boolean {
  const isOwn = (name: string) => {
    const [first = '', part] = name.split('.');
    if (plan.values.has(first) || plan.rolls.has(first) || ['roll', 'incoming'].includes(first)) return false;
    const owner = part !== undefined && Object.hasOwn(roles, first) ? roles[first] : 'actor';
    return owner === roller && !Object.hasOwn(game.text.statuses, part ?? first);
  };
  return terms.every(({ formula }) => formula.reads.every(isOwn));
}
