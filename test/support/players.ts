import { registry } from '#rulesets';
import { RULESET, sheetOf } from './characters';
import type { Client } from './client';
import type { TestService } from './test-service';

export type Player = Client & { character: string };

/** A member with an approved character of the same name. */
export async function playerOf(service: TestService, name: string, { role = 'player', ruleset = RULESET } = {}) {
  const client = await service.member(role, `${name}'s player`);
  const sheet = ruleset === RULESET ? sheetOf(2) : registry.find(ruleset).exampleSheet;
  const { id } = await service.admin.create('/v1/characters', { name, ruleset, sheet, owner: client.id });
  return Object.assign(client, { character: id }) as Player;
}

export const challengeOf = (from: Player, to: Player[], more: object = {}) => ({
  character: from.character,
  opponents: to.map(({ character }) => character),
  ...more,
});

/** Gives the duel's path. */
export async function challenged(from: Player, to: Player[], more: object = {}): Promise<string> {
  return `/v1/duels/${(await from.create('/v1/duels', challengeOf(from, to, more))).id}`;
}

/** Gives the path of the fight. */
export async function duelBetween(from: Player, to: Player): Promise<string> {
  return `/v1/encounters/${(await to.create(`${await challenged(from, [to])}/acceptance`)).encounter}`;
}
