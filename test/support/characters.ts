import type { Client } from './client';

export const RULESET = 'trait-challenge';
export const BOARD = `/v1/leaderboards/${RULESET}`;

/** A roll that deals 1 damage between two of these sheets, and one that does nothing. */
export const [HIT, MISS] = [5, 90];

export const sheetOf = (health = 1, more: object = {}) => ({
  traits: { physical: 10, social: 8, mental: 8 },
  health,
  ...more,
});

/** Earlier in the alphabet is a little stronger, since in this game equals strike at once and hurt themselves by missing. */
export async function register(
  client: Client,
  name: string,
  { sheet = sheetOf(), ...more }: Record<string, object | string> = {},
): Promise<string> {
  const traits = { physical: 9 + 'FEDCBA'.indexOf(name[0]), social: 8, mental: 8 };
  return (
    await client.create('/v1/characters', { name, ruleset: RULESET, sheet: { ...(sheet as object), traits }, ...more })
  ).id;
}

export const dayOf = (day: number, hour = 12) => new Date(Date.UTC(2025, 0, day, hour)).toISOString();

/** The combatants are a, b, c and so on, each on a side of that name. */
export function fightOf(characters: string[], more: object = {}) {
  const combatants = characters.map((character, index) => ({ id: 'abcdef'[index], character }));
  return { ruleset: RULESET, combatants, ...more };
}

export function strike(actor: string, roll: number, more: object = {}) {
  return { type: 'challenge', actor, target: actor === 'a' ? 'b' : 'a', rolls: { challenge: roll }, ...more };
}

/** Records a fight from elsewhere that the first character won, and gives its id. */
export async function recordWin(client: Client, characters: string[], playedAt: string, more: object = {}) {
  const file = fightOf(characters, { playedAt, actions: [{ type: 'end', winner: 'a' }], ...more });
  return (await client.create('/v1/encounters', file)).id as string;
}

export async function openLive(client: Client, characters: string[], more: object = {}): Promise<string> {
  return (await client.create('/v1/encounters', fightOf(characters, { dice: 'reported', ...more }))).id;
}

export const act = (client: Client, fight: string, action: object) =>
  client.create(`/v1/encounters/${fight}/actions`, action);

export const rule = (client: Client, fight: string, ...changes: object[]) =>
  client.create(`/v1/encounters/${fight}/rulings`, { reason: 'So ruled.', changes });

export async function entryOf(client: Client, character: string, query = '') {
  return (await client.get(`${BOARD}/characters/${character}${query}`)).body.entry;
}
