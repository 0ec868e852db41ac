import type { Chance } from '../chance';
import type { Sender } from '../sender';

export interface Player {
  readonly id: string;
  readonly apiKey: string;
  readonly character: string;
  /** Their character's id in a duel. */
  readonly combatant: string;
  /** What their inbox must come to hold, oldest first: each item's kind, and the id of what it is about. */
  readonly news: string[];
}

/** A new member, with an approved character of the same name. */
export async function enrol(
  sender: Sender,
  chance: Chance,
  { name, ruleset, sheet }: { name: string; ruleset: string; sheet: object },
): Promise<Player> {
  const send = (path: string, body: object) => sender.send(chance, { key: `enrolling ${name}`, path, body });
  const { id, invitation } = await send('/v1/members', { name, role: 'player' });
  const { key } = await send('/v1/invitations/accept', { token: invitation.token });
  const character = (await send('/v1/characters', { name, ruleset, sheet, owner: id })).id;
  return { id, apiKey: key, character, combatant: name.toLowerCase(), news: [`sheet-approved ${character}`] };
}

export function tell(players: readonly Player[], kind: string, about: string): void {
  for (const { news } of players) news.push(`${kind} ${about}`);
}
