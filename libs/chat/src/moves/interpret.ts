import { type ViewedFight, viewMoves } from '#encounters';
import { type ActionRule, actionRulesOf, asName, type Combatant, type Data, type Fight, foesOf } from '#engine';
import { Refusal } from '#refusal';
import { type Line, misread, withFields } from '../language/line';
import { actorOf, fightersOf } from './actor';
import { filledIn } from './fill-in';
import { readWords } from './read-words';
import { type Field, fieldsOf, usualWordsFor, withDotted } from './shapes';

export const NO_REASON = 'No reason was given.';

/** The action that a player means by a move's name and a few words. What they leave out is as in its most usual legal form. */
export function interpret(viewed: ViewedFight, type: string, typed: Line): Data {
  const { fight } = viewed.encounter.history;
  const rule = actionRulesOf(viewed.ruleset())[type];
  if (!rule) throw new Error(`The game has no action ${type}.`);
  if (typeof rule.gmOnly === 'string') viewed.viewer.requireGm(rule.gmOnly);
  const [{ as, gmseen, seen = gmseen }, line] = withFields(typed, 'as', 'seen', 'gmseen');

  const { moves, due } = viewMoves(viewed);
  const legal = moves.filter((move) => move.type === type && move.yours);
  const able = legal.flatMap(({ actor }) => actor ?? []);
  const likely = [...legal.flatMap((move) => (move.due && move.actor) || []), ...(able.length === 1 ? able : due)];
  const actor = rule.impersonal && as === undefined ? speakerOf(viewed, type) : actorOf(viewed, as, likely);
  if (seen !== undefined && actor) requireUnmoved(viewed, actor, Number(seen));

  const examples = (legal.find((move) => move.actor === actor?.id)?.examples ?? []).map((one): Data => ({ ...one }));
  const offered = actor ? offersOf(rule, fight, actor) : [];
  const fields = fieldsOf(type, rule);
  const usualWords = (field: Field) => usualWordsFor(viewed.ruleset(), type, field);
  const given = readWords(line, { fight, fields, offers: [...examples, ...offered], usualWords });
  // A move that is not legal is filled in all the same, so that the refusal names the rule and not a missing field.
  const offers = examples.length > 0 ? examples : offered;
  const usual = filledIn(given, { fields, offers, plainest: offered[0] }, fight);

  const reason = fields.find(({ name, required, shape }) => required && shape.format === 'prose' && !given.has(name));
  const prose = reason ? { [reason.name]: line.prose ?? NO_REASON } : { text: line.prose };
  const action = withDotted({ ...usual, ...prose }, given);
  const missing = fields.find(({ name, required }) => required && action[name] === undefined);
  if (missing) throw misread(`Say the ${missing.name} too, as in: ${type} ${missing.name}=…`);
  return { ...action, type, actor: actor?.id };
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

/** Whether or not they are legal. With no foe left standing it has the fallen, so that the refusal says the fight is over. */
function offersOf(rule: ActionRule, fight: Fight, actor: Combatant): readonly Data[] {
  const offered = rule.offers?.(fight, actor) ?? [];
  if (offered.length > 0 || rule.friendly || !rule.fields?.target) return offered;
  const foes = fight.result
    ? fight.combatants.filter(({ side }) => side !== actor.side).slice(0, 1)
    : foesOf(fight, actor);
  return foes.map(({ id }) => ({ target: id }));
}
