import { countOf, folded, hasStatus, isActive, statusOf, type Combatant, type Path } from '#engine';
import { formulaFor, type Field } from './fields';
import type { GameText } from './format/game';
import { formulaOf } from './formulas/compile';
import { named, NUMBER, TRUTH, whole, type Formula, type Kind, type OnFault, type Scene } from './formulas/formula';
import { Scope, type Meaning } from './formulas/scope';
import { alreadyTold, refuse, spoken, type Mistakes } from './mistakes';

export type Role = 'actor' | 'target';

export interface Declared {
  readonly text: GameText;
  readonly sheet: readonly Field[];
  readonly houseRules: readonly Field[];
  readonly mistakes: Mistakes;
}

const RESERVED = 'actor target attacker defender incoming roll round name allies foes yes no and or not in'.split(' ');

/** What a game's formulas know of one fighter: `sheet` before there is a fight, and `fighter` in one. */
export function scopesOf(game: Declared, onFault: OnFault): { sheet: Scope; fighter: Scope } {
  checkNames(game);
  const [sheet, fighter] = [new Scope(onFault), new Scope(onFault)];
  for (const scope of [sheet, fighter]) {
    const own = [...onSheet(game), ...derived(game, scope), ...(scope === fighter ? inPlay(game.text) : [])];
    for (const [name, meaning] of own) for (const prefix of ['', 'actor.']) scope.define(prefix + name, meaning);
    for (const rule of game.houseRules) scope.define(rule.name, () => houseRule(rule));
  }
  fighter.define('round', () => named(NUMBER, 'round', ({ round }) => round));
  return { sheet, fighter };
}

/** Lets `alias.guard` be said of the actor or of the target. */
export function addRole(scope: Scope, fighter: Scope, alias: string, role: Role): void {
  for (const [name, meaning] of fighter.own()) {
    if (!name.startsWith('actor.')) continue;
    const asTarget = () => seenFrom(meaning(), (scene) => ({ ...scene, actor: scene.target ?? scene.actor }));
    scope.define(alias + name.slice('actor'.length), role === 'actor' ? meaning : asTarget);
  }
}

export function seenFrom(formula: Formula, moved: (scene: Scene) => Scene): Formula {
  return { ...formula, of: (scene) => formula.of(moved(scene)), tell: (scene) => formula.tell(moved(scene)) };
}

/** A yes, a no or a choice is a reading of the rules: an explanation names it, and the audit tries the others. */
function houseRule(rule: Field): Formula {
  const { name, kind } = rule;
  if (kind.is === 'number' || kind.is === 'dice') return formulaFor(rule, ({ options }) => options[name], '');
  return formulaFor(rule, ({ stage, options }) => (stage ? stage.reading(name) : options[name]));
}

function onSheet({ sheet }: Declared): [string, Meaning][] {
  return sheet.map((part) => [part.name, () => formulaFor(part, (scene) => scene.who(scene.actor).sheet[part.name])]);
}

function derived({ text }: Declared, scope: Scope): [string, Meaning][] {
  return Object.entries(text.derived).map(([name, source]) => {
    const path = ['derived', name];
    let state: Formula | 'compiling' | undefined;
    const meaning = () => {
      if (state === 'compiling') refuse(path, `"${name}" is worked out from itself.`);
      if (state) return state;
      state = 'compiling';
      try {
        const formula = formulaOf(source, scope, path);
        if (formula.kind.is === 'dice') return (state = formula);
        const of = (scene: Scene) =>
          formula.kind.is === 'number' ? whole(Number(formula.of(scene))) : formula.of(scene);
        return (state = { ...named(formula.kind, spoken(name), of), parts: formula.parts });
      } finally {
        if (state === 'compiling') state = undefined;
      }
    };
    return [name, meaning];
  });
}

function inPlay({ health, resources, counters, statuses }: GameText): [string, Meaning][] {
  const part = (name: string, kind: Kind, of: (one: Combatant, scene: Scene) => unknown): [string, Meaning] => [
    name,
    () => named(kind, spoken(name), (scene) => of(scene.who(scene.actor), scene)),
  ];
  const standing = (scene: Scene, counts: (other: Combatant) => boolean) =>
    scene.fighters().filter((other) => isActive(other) && counts(other)).length;
  return [
    part('name', { is: 'word' }, ({ name }) => name),
    part('allies', NUMBER, ({ id, side }, scene) => standing(scene, (other) => other.side === side && other.id !== id)),
    part('foes', NUMBER, ({ side }, scene) => standing(scene, (other) => other.side !== side)),
    ...(health ? [part('hp', NUMBER, ({ hp }) => hp ?? 0), part('maxHp', NUMBER, ({ maxHp }) => maxHp ?? 0)] : []),
    ...Object.keys(resources).flatMap((name) => [
      part(name, NUMBER, (one) => countOf(one.resources, name)),
      part(`max ${name}`, NUMBER, (one) => countOf(one.capacity, name)),
    ]),
    ...counters.map((name) => part(name, NUMBER, (one) => countOf(one.tallies, name))),
    ...Object.keys(statuses).flatMap((name) => [
      part(name, TRUTH, (one) => hasStatus(one, name)),
      part(`${name} level`, NUMBER, (one) => statusOf(one, name)?.level ?? Number(hasStatus(one, name))),
    ]),
  ];
}

export function checkFreeName(name: string, path: Path): void {
  if (RESERVED.includes(folded(name)))
    refuse(path, `"${name}" has a meaning of its own in formulas. Choose another name.`);
}

/** A resource may be named after the part of the sheet that gives its size. No other two things share a name. */
function checkNames({ text, mistakes }: Declared): void {
  const taken = new Map<string, string>();
  for (const section of ['sheet', 'derived', 'houseRules', 'resources', 'counters', 'statuses'] as const) {
    for (const name of section === 'counters' ? text.counters : Object.keys(text[section])) {
      const other = taken.get(folded(name));
      taken.set(folded(name), section);
      mistakes.attempt(() => checkFreeName(name, [section, name]));
      if (other !== undefined && !(other === 'sheet' && section === 'resources'))
        mistakes.add([section, name], `"${name}" is under "${other}" already. Give one of them another name.`);
    }
  }
  if (mistakes.found.length > 0) alreadyTold();
}
