import type { Data } from '#engine';
import { asText } from '../forms/schema';
import { identified } from './combatant-ids';

const MOST_OF_A_NAME = 50;

export const nameAt = (cast: readonly Data[], index: number): string =>
  asText(cast[index]?.['name']).trim() || `Combatant ${index + 1}`;

const sideAt = (cast: readonly Data[], index: number) => asText(cast[index]?.['side']).trim();

export interface Side {
  /** Empty if its first member has not named it. */
  readonly name: string;
  /** Places in the cast. */
  readonly members: readonly [number, ...number[]];
}

/** The sides of a cast that is still being put together. As in a fight file, a side is by default its combatant's id. */
export function sidesIn(cast: readonly Data[]): Side[] {
  const sides = new Map<string, Side>();
  for (const [index, { id }] of identified(cast).entries()) {
    const name = sideAt(cast, index);
    const key = name.toLowerCase() || id.toLowerCase();
    const side = sides.get(key);
    sides.set(key, side ? { ...side, members: [...side.members, index] } : { name, members: [index] });
  }
  return [...sides.values()];
}

export function sideInWords(cast: readonly Data[], { name, members }: Side): string {
  const names = members.map((index) => nameAt(cast, index)).join(' & ');
  return name ? `${name} (${names})` : names;
}

/** Puts one combatant beside another. A side that has no name yet is named after its first member. */
export function allied(cast: readonly Data[], index: number, ally: number): Data[] {
  const sides = sidesIn(cast);
  const inUse = new Set(sides.map(({ name }) => name.toLowerCase()));
  const stem = `${[...nameAt(cast, ally)].slice(0, MOST_OF_A_NAME).join('')}'s side`;
  let fresh = stem;
  for (let copy = 2; inUse.has(fresh.toLowerCase()); copy++) fresh = `${stem} ${copy}`;
  const side = sideAt(cast, ally) || fresh;
  const allies: readonly number[] = sides.find(({ members }) => members.includes(ally))?.members ?? [];
  return cast.map((one, place) => (place === index || allies.includes(place) ? { ...one, side } : one));
}

/** For errors: a registered character's card is headed by their name, and any other by its number. */
export const labelsOf = (cast: readonly Data[]): Record<string, string> =>
  Object.fromEntries(
    cast.flatMap((one, index) => ('character' in one ? [[`combatants[${index}]`, nameAt(cast, index)]] : [])),
  );
