import {
  field,
  MAIN,
  z,
  type Action,
  type ActionRule,
  type Data,
  type Path,
  type Table,
  type ValueRule,
} from '#engine';
import { choicesOf, type Choice } from './choices';
import { costsOf } from './costs';
import type { ActionText } from './format/game';
import type { Kind } from './formulas/formula';
import { oneOf, refuse, spoken } from './mistakes';
import { addRole, seenFrom, type Role } from './names';
import { HEALTH_LEFT } from './steps/claim';
import { Plan, playOn, type Play, type Site, type Turn, type Workshop } from './steps/plan';
import { ruleFor } from './steps/site';
import { inOrder, stepsOf } from './steps/steps';
import { knownTo } from './steps/waiting';
import { aimOf, type Aim } from './targets';
import { OWN_HEALTH, ownHealthOf } from './ticks';

export interface CompiledAction {
  readonly type: string;
  readonly text: ActionText;
  readonly rule: ActionRule;
  readonly plan: Plan;
  readonly aim: Aim;
  readonly choices: readonly Choice[];
  /** Resolves it, and gives all that it worked out. */
  readonly perform: (table: Table, action: Action) => ReadonlyMap<string, unknown>;
}

/** What forms are told of a die whose size is on a sheet. */
const LARGEST_USUAL_DIE = 100;
const MOST_OFFERS = 200;
const TIMINGS = { turn: 'turn', 'any time': 'any-time', answer: 'response' } as const;

export function actionOf(
  type: string,
  text: ActionText,
  game: Workshop,
  path: Path = ['actions', type],
): CompiledAction {
  const { when = 'turn' } = text;
  const aim = aimOf(text);
  const site = siteOf(type, text, aim, game, path);
  const { plan } = site;
  const choices = choicesOf(text, site);
  const costs = game.mistakes.attempt(() => costsOf(type, text, site)) ?? [];
  const steps = stepsOf(text.steps, { ...site, path: [...path, text.like ? 'like' : 'steps'] });
  const conditions = steps.findLastIndex(({ verb }) => verb === 'require') + 1;
  const [allow, perform] = [inOrder(steps.slice(0, conditions)), inOrder(steps.slice(conditions))];

  const [first] = plan.rolls.values();
  if (plan.modifiers.size === 0 && first?.value) plan.modifiers.set(first.value, first.low ? -1 : 1);
  const values = Object.fromEntries(
    [...plan.values].map(([name, { rule, kind }]): [string, ValueRule] => [name, { rule, schema: schemaOf(kind) }]),
  );
  if (plan.changesHealth && site.rule)
    values[HEALTH_LEFT] = { rule: ruleFor(site, 'value'), schema: field.integer(), running: true };
  const ownHealth = ownHealthOf(site);
  if (ownHealth) values[OWN_HEALTH] = ownHealth.value;
  const sides = [...plan.rolls].map(
    ([purpose, { kind }]) => [purpose, Math.max(...kind.sides, kind.onSheet ? LARGEST_USUAL_DIE : 0)] as const,
  );

  const resolve = (table: Table, action: Action) => {
    const play = playOf(table, action, text, aim);
    for (const { run } of choices) run(play);
    for (const { check } of costs) check(play);
    allow(play);
    for (const { pay } of costs) pay?.(play);
    perform(play);
    closeUp(play.turn, plan, values[HEALTH_LEFT] !== undefined, play.target);
    ownHealth?.check(play);
    return play.known;
  };
  const rule: ActionRule = {
    summary: text.summary ?? game.rulebook.rules.get(site.rule ?? '')?.says ?? spoken(type),
    verb: verbOf(type, text, aim),
    timing: TIMINGS[when],
    slots: when === 'turn' ? slotsOf(text, site) : undefined,
    fields: { ...aim.fields, ...Object.fromEntries(choices.map(({ name, schema }) => [name, schema])) },
    friendly: aim.friendly,
    rolls: sides.length > 0 ? Object.fromEntries(sides) : undefined,
    variedRolls: [...plan.rolls]
      .filter(([, { kind }]) => kind.onSheet ?? kind.sides.length > 1)
      .map(([purpose]) => purpose),
    values,
    modifies: [...plan.modifiers.keys()],
    offers(fight, actor) {
      if (
        when === 'answer' &&
        !fight.awaiting.some(({ from, responses }) => from === actor.id && responses.includes(type))
      )
        return [];
      const widen = (offers: readonly Data[], { name, offers: of }: Choice) =>
        offers.flatMap((offer) => of(actor).map((value) => ({ ...offer, [name]: value }))).slice(0, MOST_OFFERS);
      return choices.reduce(widen, aim.offers(fight, actor));
    },
    resolve,
  };
  return { type, text, plan, aim, choices, rule, perform: resolve };
}

function verbOf(type: string, { verb }: ActionText, { fields, friendly, count }: Aim): ActionRule['verb'] {
  const aimed = verb ?? (type === 'attack' ? 'attacks' : `uses ${spoken(type)}${fields ? ' on' : ''}`);
  // "uses salve on" needs somebody after it, and whoever tends to themselves names nobody.
  return friendly && count === 'one'
    ? ({ target }) => (target === undefined ? aimed.replace(/ (?:on|at|to)$/, '') : aimed)
    : aimed;
}

function siteOf(type: string, text: ActionText, aim: Aim, game: Workshop, path: Path): Site {
  const isAnswer = text.when === 'answer';
  if (isAnswer && text.target) refuse([...path, 'target'], "An answer's target is whoever attacked. Leave this out.");
  const [own, other] = isAnswer ? ['defender', 'attacker'] : ['attacker', 'defender'];
  const roles: Record<string, Role> = {
    actor: 'actor',
    [own]: 'actor',
    ...(aim.count === 'one' && { target: 'target', [other]: 'target' }),
  };
  const cast = game.scopes.fighter.inner();
  for (const [alias, role] of Object.entries(roles)) addRole(cast, game.scopes.fighter, alias, role);
  for (const [name, meaning] of game.incoming.get(type) ?? [])
    cast.define(`incoming.${name}`, () =>
      seenFrom(meaning(), (scene) => ({ ...scene, known: scene.incoming ?? new Map<string, unknown>() })),
    );

  const scope = cast.inner();
  const valueNames = [...JSON.stringify(text.steps ?? []).matchAll(/"value":"([^"]+)"/g)].flatMap(
    ([, name]) => name ?? [],
  );
  const rule = game.rulebook.ruleOf(type, text.rule, [...path, 'rule']);
  game.rulebook.use(rule, 'effect');
  const plan = new Plan(valueNames);
  return {
    game,
    path,
    scope,
    scopes: [scope],
    plan,
    rule,
    roles,
    hasTable: true,
    targets: aim.count,
    depth: 0,
    implies: {},
    isConditional: false,
  };
}

function slotsOf({ takes = [MAIN] }: ActionText, { game, path }: Site): string[] {
  const slots = [...new Set([MAIN, ...Object.keys(game.text.slots ?? {}), 'nothing'])];
  return takes.map((typed) => oneOf(slots, typed, 'slot', [...path, 'takes'])).filter((slot) => slot !== 'nothing');
}

function schemaOf(kind: Kind): z.ZodType {
  if (kind.is === 'word') return kind.choices ? z.enum(kind.choices) : field.label();
  return kind.is === 'truth' ? z.boolean() : field.integer();
}

function playOf(table: Table, action: Action, { when }: ActionText, aim: Aim): Play & { turn: Turn } {
  const { actor } = table;
  const awaited = when === 'answer' ? table.answering : undefined;
  const targets = awaited ? [awaited.by] : aim.targets(action, table.fight, actor);
  const turn: Turn = { table, action, targets, done: new Set(), touched: new Set(), isOnTrust: false };
  const target = aim.count === 'one' ? targets[0] : undefined;
  return playOn(table, actor.id, { turn, target, incoming: awaited && knownTo(awaited) }) as Play & { turn: Turn };
}

/** A miss deals 0, which players can dispute. So can they the health that is left. */
function closeUp({ table, done, touched }: Turn, plan: Plan, tellsHealth: boolean, target: string | undefined): void {
  for (const [name, { effect, isForEach }] of plan.values)
    if (effect === 'hurt' && !isForEach && !done.has(name))
      table.value(name, 0, () => '', { ifDisputed: () => 'nothing came of the action' });
  for (const id of tellsHealth ? touched : []) {
    const { hp, maxHp, name } = table.who(id);
    const suffix = touched.size === 1 || id === target ? '' : `:${id}`;
    const left = table.value(HEALTH_LEFT + suffix, hp ?? 0, () => '', {
      ifDisputed: () => `${name} has ${hp} of ${maxHp} left`,
    });
    if (left !== hp) table.hurt(id, 0, { leaving: left, cause: "the table's count" });
  }
}
