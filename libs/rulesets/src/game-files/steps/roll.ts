import { clamp, sum, type Value } from '#engine';
import type { StepText } from '../format/step';
import { sumOf, termsOf, workingOf } from '../formulas/arithmetic';
import { formulaOf } from '../formulas/compile';
import { eitherKind } from '../formulas/conditions';
import { FEATURES, type Handful } from '../formulas/dice';
import { named, NUMBER, shown, whole, type Scene } from '../formulas/formula';
import { GAME_LIMITS } from '../limits';
import { refuse, spoken } from '../mistakes';
import { checkFreeName } from '../names';
import { facesOf, keptOf, rangeOf, scoreOf, type Cast } from './cast';
import { claimable } from './claim';
import { nextRollOf } from './next-roll';
import type { PlannedRoll, Run, Site } from './plan';
import { at, idOf, knownAs, optionalAmount, optionalCondition, required, roleOf, ruleFor } from './site';
import { areTheRollersOwn } from './value';

const FATE_OFFSET = 2;

export function rollStep(name: string, step: StepText, site: Site): Run {
  const { plan } = site;
  if (name !== 'roll') checkFreeName(name, at(site, 'roll'));
  if (plan.given.has(`${name}.dice`))
    refuse(at(site, 'roll'), `"${name}" has been rolled already. Give this roll another name.`);
  const { dice, kind, bonus: written } = diceOf(step, site);
  const handling = handlingOf(step, site);
  const by = step.by === undefined ? 'actor' : roleOf(step.by, site, at(site, 'by'));
  const nextRoll = nextRollOf(by, site);
  const bonus = [...written, ...nextRoll.terms];
  const rule = ruleFor(site, 'value');
  const isSingle = handling.isPlain && kind.isLone === true;
  const isSum = bonus.length > 0 || kind.onSheet === true;

  // Where a later value has the roll's name, a lone die needs no value of its own: the face says it all.
  const value = !plan.valueNames.includes(name) ? name : isSingle && !isSum ? undefined : `${name}Roll`;
  if (plan.rolls.size === 0) plan.mayGoUnrolled = site.isConditional || kind.onSheet === true;
  const before = plan.rolls.get(name);
  plan.rolls.set(name, {
    kind: before ? (eitherKind(before.kind, kind) as PlannedRoll['kind']) : kind,
    by,
    low: step.low ?? false,
    keeps: [step.advantage, step.disadvantage, step.keepHighest, step.keepLowest].some(Boolean),
    value,
    total: value && isSum && !step.successes ? { value, isSure: areTheRollersOwn(bonus, by, site) } : undefined,
  });
  const source = step.successes ? 'successes' : isSum ? 'sum' : 'dice';
  const added = sumOf(bonus);
  const claim = value && claimable(value, { kind: NUMBER, source, isTotal: source === 'sum' || undefined }, step, site);
  if (!site.isConditional) plan.given.add(`${name}.dice`);
  for (const each of [name, 'roll']) defineRoll(each, site);

  return (play) => {
    const { turn, known, suffix } = play;
    if (!turn || turn.done.has(`${name}.dice${suffix}`)) return;
    turn.done.add(`${name}.dice${suffix}`);
    const handful = dice.of(play) as Handful;
    const extra = whole(added.of(play) + handful.bonus);
    const granted = value ? turn.table.modifiers(value).reduce((total, { amount }) => total + amount, 0) : 0;
    const { count, keep, explode, succeeds } = handling.of(play, handful);
    const cast: Cast = {
      count,
      keep,
      explode,
      succeeds,
      purpose: name,
      rule,
      by: idOf(by, play),
      sides: handful.sides,
      offset: handful.fate ? FATE_OFFSET : 0,
      isSingle,
      more: site.targets === 'each' && play.target !== turn.targets.at(-1),
      total: value ? { value: value + suffix, bonus: extra + granted * (plan.modifiers.get(value) ?? 0) } : undefined,
      features: plan.features,
    };
    const faces = facesOf(turn, cast);
    const kept = keptOf(cast, faces);
    const score = scoreOf(cast, kept);
    const working = () => {
      const told = tellDice(cast, faces, kept, dice.tell(play));
      const rest = workingOf(bonus, play, sum(0).plus(handful.bonus)).toString().slice(1);
      return told + rest;
    };
    const usual = (total: Value, words: string) =>
      words === `rolled ${shown(total)}` ? `${spoken(name)}: ${words}` : `${spoken(name)} ${shown(total)}: ${words}`;
    const [least, most] = rangeOf(cast);
    const isReported = turn.action.rolls?.[name] !== undefined;
    const possible = isReported ? undefined : ([least + extra, most + extra] as const);
    known.set(`${name}.dice`, kept).set('roll.dice', kept);
    const total = claim ? claim(play, score + extra, working, usual, possible) : score + extra;
    known.set(name, total).set('roll', total);
    nextRoll.spend(play);
  };
}

function diceOf(step: StepText, site: Site) {
  const path = at(site, 'dice');
  const terms = termsOf(formulaOf(required(step, 'dice', site, 'd20 + strength'), site.scope, path, 'dice'));
  const [first, second] = terms.filter(({ formula }) => formula.kind.is === 'dice');
  const kind = first?.formula.kind;
  if (!first || second || kind?.is !== 'dice')
    return refuse(
      path,
      'A roll has one lot of dice. Give the others a "roll" step of their own, and add the two after.',
    );
  return { dice: first.formula, kind, bonus: terms.filter((term) => term !== first) };
}

/** How many dice are rolled, and which of them count. */
function handlingOf(step: StepText, site: Site) {
  const [advantage, disadvantage, double] = (['advantage', 'disadvantage', 'doubleDice'] as const).map((key) =>
    optionalCondition(step, key, site),
  );
  const [highest, lowest, explode, successes] = (['keepHighest', 'keepLowest', 'explode', 'successes'] as const).map(
    (key) => optionalAmount(step, key, site),
  );
  if ([highest, lowest, advantage ?? disadvantage].filter(Boolean).length > 1)
    refuse(
      site.path,
      'Give only one of "keepHighest", "keepLowest" and advantage. Their formulas can choose: "lucky ? 3 : 2".',
    );

  const of = (scene: Scene, handful: Handful): Pick<Cast, 'count' | 'keep' | 'explode' | 'succeeds'> => {
    const base = clamp(handful.count * (double?.of(scene) ? 2 : 1), 0, GAME_LIMITS.dice);
    const edge = base === 0 ? 0 : Number(advantage?.of(scene) ?? false) - Number(disadvantage?.of(scene) ?? false);
    const keeping = (highest ?? lowest)?.of(scene);
    const mark = successes?.of(scene);
    const byEdge = edge === 0 ? undefined : { count: base, highest: edge > 0 !== (step.low ?? false) };
    return {
      count: Math.min(GAME_LIMITS.dice, base + Math.abs(edge)),
      keep: keeping === undefined ? byEdge : { count: Math.max(0, keeping), highest: highest !== undefined },
      explode: explode && Math.max(2, explode.of(scene)),
      succeeds: mark === undefined ? undefined : (face) => (step.low ? face <= mark : face >= mark),
    };
  };
  return { of, isPlain: ![advantage, disadvantage, double, highest, lowest, explode, successes].some(Boolean) };
}

function defineRoll(name: string, { scope, plan }: Site): void {
  const label = name === 'roll' ? 'roll' : spoken(name);
  const dice = knownAs(`${name}.dice`, { is: 'list', of: NUMBER }, 'dice');
  const asking = (feature: string) => plan.features.add(feature);
  scope.define(name, () => knownAs(name, NUMBER, label));
  scope.define(`${name}.dice`, () => asking('dice') && dice);
  for (const [feature, of] of Object.entries(FEATURES))
    scope.define(
      `${name}.${feature}`,
      () => asking(feature) && named(NUMBER, feature, (scene) => of(dice.of(scene) as number[])),
    );
}

function tellDice(cast: Cast, faces: readonly number[], kept: readonly number[], pool: string): string {
  const all = faces.map((face) => shown(face - cast.offset));
  const size = pool === '' ? '' : ` (a pool of ${pool})`;
  if (faces.length === 0) return `no dice${size}`;
  const keeping = kept.length < faces.length ? `${all.join(', ')}${size}, keeping ` : '';
  if (cast.succeeds) return `rolled ${all.join(', ')}${size}, of which ${scoreOf(cast, kept)} succeeded`;
  const counted = cast.offset === 0 ? kept.join(' + ') : `[${kept.map(shown).join(', ')}]`;
  return `rolled ${keeping}${counted}${keeping ? '' : size}`;
}
