import type { Member } from '#access';
import type { ListedCharacter } from '#characters';
import { asName, inQuotes, isNear } from '#engine';
import { Refusal } from '#refusal';
import { anyOf, calledBy } from '../names';
import type { Call } from './call';
import { listIn } from './line';

const MOST_LISTED = 1000;

export interface Among {
  readonly ruleset?: string | undefined;
  /** A member's id, or `me`. */
  readonly owner?: string;
}

export async function charactersLike(call: Call, member: Member, q: string, among: Among = {}) {
  return (await call.useCases.careers.list(member, { ...among, q, limit: MOST_LISTED })).characters;
}

/** Everyone whom these words could mean: one, unless a name is in several games or only part of it was given. */
export async function charactersCalled(call: Call, member: Member, typed: string, among: Among = {}) {
  const account = among.owner ? undefined : call.platform.accountMentioned?.(typed);
  if (account !== undefined) return charactersAt(call, member, account, among);
  const found = calledBy(await charactersLike(call, member, typed, among), typed);
  if (found.length > 0) return found;
  const played = among.owner ? [] : await playedBy(call, member, typed, among);
  if (played.length > 0) {
    throw new Refusal(
      'not-found',
      `${inQuotes(typed)} is a player. Did you mean ${anyOf(played.slice(0, 5).map(inGame))}?`,
    );
  }
  const near = await charactersLike(call, member, typed.slice(0, 2), among);
  const whose = among.owner ? 'You have no character' : `There is no ${among.ruleset ?? 'registered'} character`;
  const hint = near.length > 0 ? ` Did you mean ${anyOf(near.slice(0, 3).map(({ name }) => asName(name)))}?` : '';
  throw new Refusal('not-found', `${whose} called ${inQuotes(typed)}.${hint}`);
}

async function charactersAt(call: Call, member: Member, account: string, among: Among): Promise<ListedCharacter[]> {
  const player = await call.useCases.members.memberLinkedTo(call.platform.network, account);
  if (!player) throw new Refusal('not-found', 'That account is linked to no member. Name a character instead.');
  const played = await charactersLike(call, member, '', { ...among, owner: player.id });
  if (played.length > 0) return [...played];
  throw new Refusal('not-found', `${asName(player.name)} has no ${among.ruleset ?? 'registered'} character.`);
}

/** The characters of the member who has this name, or goes by it on this network. */
async function playedBy(call: Call, member: Member, typed: string, among: Among): Promise<readonly ListedCharacter[]> {
  const player = (await call.useCases.members.list()).find(({ name, accounts }) =>
    [{ name }, ...accounts.filter(({ network }) => network === call.platform.network)].some((one) =>
      isNear(one.name, typed),
    ),
  );
  return player ? charactersLike(call, member, '', { ...among, owner: player.id }) : [];
}

/** Names with commas between them, of which one may have a comma of its own: "Ka'el, the Red". */
export async function namesIn(call: Call, member: Member, words: readonly string[]): Promise<string[]> {
  const names: string[] = [];
  for (const piece of listIn(words)) {
    const whole = [...names.slice(-1), piece].join(', ');
    const like = names.length > 0 ? await charactersLike(call, member, whole) : [];
    if (like.some(({ name }) => name.includes(',') && isNear(name, whole))) names.splice(-1, 1, whole);
    else names.push(piece);
  }
  return names;
}

export const inGame = ({ name, ruleset }: ListedCharacter) => `${asName(name)} (${ruleset})`;

export function onlyOne(found: readonly ListedCharacter[], hint = ''): ListedCharacter {
  const [first, second] = found;
  if (first && !second) return first;
  throw new Refusal('invalid', `Do you mean ${anyOf(found.slice(0, 5).map(inGame))}? ${hint}`.trim());
}

/** The member's characters: the one that they chose, if it is still theirs, or else all of them. */
export async function charactersInUse(call: Call, member: Member): Promise<readonly ListedCharacter[]> {
  const own = await charactersLike(call, member, '', { owner: 'me' });
  if (own.length === 0) {
    throw new Refusal('conflict', `You have no character yet. Register one at ${call.links.to('/characters/new')}`);
  }
  const id = await call.useCases.chosenCharacters.of(member);
  const chosen = own.filter((character) => character.id === id);
  return chosen.length > 0 ? chosen : own;
}
