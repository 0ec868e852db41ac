import { entryOf, folded, inQuotes, signed, type Term, type Value, type ValueOptions } from '#engine';
import type { StepText } from '../format/step';
import { eitherKind } from '../formulas/conditions';
import { KIND_NAMES, type Kind } from '../formulas/formula';
import { templateOf } from '../formulas/template';
import { oneOf, refuse } from '../mistakes';
import type { PlannedValue, Play, Site } from './plan';
import { at, knownAs, ruleFor } from './site';

export const HEALTH_LEFT = 'hpLeft';

/** Puts a value to the table, and gives what the fight goes on from. */
export type Claim = (
  play: Play,
  computed: Value,
  working: () => string,
  usual: (value: Value, working: string) => string,
  range?: ValueOptions['possible'],
) => Value;

/** Makes `name` something that players may state, and be held to. */
export function claimable(
  name: string,
  about: Pick<PlannedValue, 'kind' | 'source' | 'isTotal'>,
  step: StepText,
  site: Site,
): Claim {
  const { plan } = site;
  const before = plan.values.get(name);
  const twin = [HEALTH_LEFT, ...plan.values.keys()].find((other) => folded(other) === folded(name));
  if (twin !== undefined && !before) refuse(site.path, `"${twin}" is taken. Choose another name.`);
  if (before && before.kind.is !== about.kind.is)
    refuse(
      site.path,
      `"${name}" is ${KIND_NAMES[before.kind.is]} in an earlier step, and ${KIND_NAMES[about.kind.is]} here.`,
    );
  const kind = before ? eitherKind(before.kind, about.kind) : about.kind;
  const rule = ruleFor(site, 'value');
  plan.values.set(name, {
    ...about,
    rule,
    isBeforeDice: plan.rolls.size === 0,
    isForEach: site.targets === 'each',
    implies: site.implies,
    ...before,
    kind,
    words: wordsOf(step, kind, site) ?? before?.words,
    called: termOf(step, kind, site) ?? before?.called,
  });
  if (step.modifiers && kind.is !== 'number') refuse(at(site, 'modifiers'), "Only a number can take a GM's modifiers.");
  if (step.modifiers) plan.modifiers.set(name, step.modifiers === 'add' ? 1 : -1);

  const scope = site.scope.inner();
  scope.define(name, () => knownAs(name, kind));
  scope.define('working', () => knownAs('working', { is: 'word' }));
  const explain = step.explain === undefined ? undefined : templateOf(step.explain, scope, at(site, 'explain'));

  return (play, unmodified, unmodifiedWorking, usual, range) => {
    const { turn, suffix } = play;
    if (!turn) return unmodified;
    const sign = plan.modifiers.get(name);
    const modifiers = sign ? turn.table.modifiers(name).filter(({ amount }) => amount !== 0) : [];
    const shift = modifiers.reduce((total, { amount }) => total + (sign ?? 0) * amount, 0);
    const computed = typeof unmodified === 'number' ? unmodified + shift : unmodified;
    const why = () => {
      const terms = modifiers.map(
        ({ name: reason, amount }) =>
          ` ${(sign ?? 0) * amount < 0 ? '−' : '+'} ${inQuotes(reason)} ${signed(Math.abs(amount))}`,
      );
      const working = unmodifiedWorking() + terms.join('');
      const whose = suffix === '' ? '' : `for ${play.who(suffix.slice(1)).name}, `;
      if (!explain) return whose + usual(computed, working);
      return whose + explain({ ...play, known: new Map(play.known).set(name, computed).set('working', working) });
    };
    turn.done.add(name + suffix);
    const stated = turn.isOnTrust ? entryOf(turn.action.claims, name + suffix) : undefined;
    if (stated !== undefined)
      return turn.table.value(name + suffix, stated, () => 'as played, since only a total is known', { rule });
    const possible = range && ([range[0] + shift, range[1] + shift] as const);
    return turn.table.value(name + suffix, computed, why, { possible, rule });
  };
}

function termOf({ called }: StepText, kind: Kind, site: Site): Term | undefined {
  const [first, second] = called ?? [];
  if (first === undefined || second === undefined) return first;
  return kind.is === 'truth' ? [first, second] : refuse(at(site, 'called'), 'Only a yes or no is called two things.');
}

function wordsOf({ words }: StepText, kind: Kind, site: Site): StepText['words'] {
  if (words === undefined) return undefined;
  const path = at(site, 'words');
  const choices = kind.is === 'word' ? (kind.choices ?? []) : ['yes', 'no'];
  if (Array.isArray(words)) {
    if (kind.is === 'word') refuse(path, `Give the words for each result, as in "${choices[0]}: [its words]".`);
    return kind.is === 'truth' ? { yes: words } : words;
  }
  if (kind.is === 'number') refuse(path, 'Give a list of what players call this number, as in [damage, dmg].');
  const resultOf = (typed: string) =>
    oneOf(choices, { true: 'yes', false: 'no' }[typed] ?? typed, 'result', [...path, typed]);
  return Object.fromEntries(Object.entries(words).map(([typed, phrases]) => [resultOf(typed), phrases]));
}
