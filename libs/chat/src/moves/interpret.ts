import { type ViewedFight, viewMoves } from '#encounters';
import {
  type ActionRule,
  actionRulesOf,
  asName,
  type Combatant,
  type Data,
  type Fight,
  foesOf,
  nameIn,
  sameName,
} from '#engine';
import { Refusal } from '#refusal';
import { type Line, misread, withFields } from '../language/line';
import { anyOf } from '../names';
import { actorOf, fightersOf } from './actor';
import { readWords } from './read-words';
import { type Field, fieldsOf, isNumber, namesAFighter, withDotted } from './shapes';

type Given = ReadonlyMap<string, unknown>;

const same = (a: unknown, b: unknown) =>
  a !== undefined && sameName(JSON.stringify([a].flat().map(String)), JSON.stringify([b].flat().map(String)));

/** The action that a player means by a move's name and a few words. What they leave out is as in its most usual legal form. */
export function interpret(viewed: ViewedFight, type: string, typed: Line): Data {
  const { fight } = viewed.encounter.history;
  const rule = actionRulesOf(viewed.ruleset())[type];
  if (!rule) throw new Error(`The game has no action ${type}.`);
  if (typeof rule.gmOnly === 'string') viewed.viewer.requireGm(rule.gmOnly);
  const [{ as, seen }, line] = withFields(typed, 'as', 'seen');

  const { moves, due } = viewMoves(viewed);
  const legal = moves.filter((move) => move.type === type && move.yours);
  const able = legal.flatMap(({ actor }) => actor ?? []);
  const likely = [...legal.flatMap((move) => (move.due && move.actor) || []), ...(able.length === 1 ? able : due)];
  const actor = rule.impersonal && as === undefined ? speakerOf(viewed, type) : actorOf(viewed, as, likely);
  if (seen !== undefined && actor) requireUnmoved(viewed, actor, Number(seen));

  const examples: readonly object[] = legal.find((move) => move.actor === actor?.id)?.examples ?? [];
  // A move that is not legal is filled in all the same, so that the refusal names the rule and not a missing field.
  const offers = [...(examples as Data[]), ...(actor ? offersOf(rule, fight, actor) : [])];
  const fields = fieldsOf(type, rule);
  const given = readWords(line, { fight, fields, offers });
  const usual = filledIn(given, fields, examples.length > 0 ? (examples as Data[]) : offers, fight);

  const reason = fields.find(({ name, required, shape }) => required && shape.format === 'prose' && !given.has(name));
  const prose = reason ? { [reason.name]: line.prose ?? 'No reason was given.' } : { text: line.prose };
  return { ...withDotted({ ...usual, ...prose }, given), type, actor: actor?.id };
}

/** A player's post is their fighter's. A GM's is nobody's. */
function speakerOf(viewed: ViewedFight, type: string): Combatant | undefined {
  return type === 'post' ? fightersOf(viewed).find(({ owner }) => owner !== undefined) : undefined;
}

/** A button is pressed twice, or long after its time. Others may have acted since, as when all roll initiative. */
function requireUnmoved({ encounter }: ViewedFight, { id, name }: Combatant, seen: number): void {
  const since = encounter.history.steps.slice(seen);
  if (!since.some(({ action }) => action.actor === id && action.type !== 'post')) return;
  throw new Refusal('stale', `${asName(name)} has acted since that was offered.`);
}

function offersOf(rule: ActionRule, fight: Fight, actor: Combatant): readonly Data[] {
  const aimed = rule.fields?.target ? foesOf(fight, actor).map(({ id }) => ({ target: id })) : [];
  const offered = rule.offers?.(fight, actor) ?? [];
  return offered.length > 0 || rule.friendly ? offered : aimed;
}

function filledIn(given: Given, fields: readonly Field[], offers: readonly Data[], fight: Fight): Data {
  const matches = (offer: Data) => [...given].filter(([name, value]) => same(offer[name], value)).length;
  const most = Math.max(0, ...offers.map(matches));
  const nearest = offers.filter((offer) => matches(offer) === most);
  const isAimed = fields.some((field) => namesAFighter(field) && given.has(field.name));
  // Where something was said that no offer has, an offer's other parts may not go with it.
  const wanted = (field: Field) =>
    namesAFighter(field) ? field.required || !isAimed : field.required ? !isNumber(field) : most === given.size;

  const extras = (offer: Data) => fields.filter(({ name }) => offer[name] !== undefined && !given.has(name));
  const chosen = (given.size > 0 && nearest.find((offer) => extras(offer).length === 0)) || nearest[0] || {};
  const filled = extras(chosen).filter(wanted);
  for (const field of filled) {
    // Which foe, or which item, is never guessed. How to strike is, since one way is the usual one.
    if (!namesAFighter(field) && (!field.required || field.shape.enum)) continue;
    const values = [...new Set(nearest.flatMap((offer) => offer[field.name] ?? []).map(String))];
    if (values.length < 2) continue;
    const names = values.slice(0, 8).map((value) => asName(namesAFighter(field) ? nameIn(fight, value) : value));
    throw misread(`Say which ${field.name}: ${anyOf(names)}.`);
  }
  return Object.fromEntries(filled.map(({ name }) => [name, chosen[name]]));
}
