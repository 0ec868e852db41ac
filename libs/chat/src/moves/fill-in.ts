import { asName, type Data, type Fight, nameIn, sameName } from '#engine';
import { misread } from '../language/line';
import { anyOf } from '../names';
import { type Field, isNumber, namesAFighter } from './shapes';

const MOST_NAMED = 8;

export interface Forms {
  readonly fields: readonly Field[];
  /** Ways of making the move, the most usual first. */
  readonly offers: readonly Data[];
  /** The most usual way of all, legal now or not. */
  readonly plainest: Data | undefined;
}

const asText = (value: unknown) => JSON.stringify([value].flat().map(String));
const same = (a: unknown, b: unknown) => a !== undefined && sameName(asText(a), asText(b));

/** What a player left out, from the offer that is most like what they said. */
export function filledIn(given: ReadonlyMap<string, unknown>, { fields, offers, plainest }: Forms, fight: Fight): Data {
  const matches = (offer: Data) => [...given].filter(([name, value]) => same(offer[name], value)).length;
  const most = Math.max(0, ...offers.map(matches));
  const nearest = offers.filter((offer) => matches(offer) === most);
  const extras = (offer: Data) => fields.filter(({ name }) => offer[name] !== undefined && !given.has(name));
  const chosen = (given.size > 0 && nearest.find((offer) => extras(offer).length === 0)) || nearest[0] || {};

  const isAimed = fields.some((field) => namesAFighter(field) && given.has(field.name));
  const isWanted = (field: Field) => {
    if (namesAFighter(field)) return field.required || !isAimed;
    if (field.required) return !isNumber(field);
    // Where something was said that no offer has, an offer's other parts may not go with it.
    if (most < given.size) return false;
    // Nobody spends a skill or throws their sword unasked, even if that is all that would be legal.
    return field.shape.enum !== undefined || plainest?.[field.name] !== undefined;
  };
  const filled = extras(chosen).filter(isWanted);

  for (const field of filled) {
    // Which foe, or which item, is never guessed. How to strike is, since one way is the usual one.
    if (!namesAFighter(field) && (!field.required || field.shape.enum)) continue;
    const values = [...new Set(nearest.flatMap((offer) => offer[field.name] ?? []).map(String))];
    if (values.length < 2) continue;
    const names = values.slice(0, MOST_NAMED).map((one) => asName(namesAFighter(field) ? nameIn(fight, one) : one));
    throw misread(`Say which ${field.name}: ${anyOf(names)}.`);
  }
  return Object.fromEntries(filled.map(({ name }) => [name, chosen[name]]));
}
