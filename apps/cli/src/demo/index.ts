import type { Role } from '#access';
import type { InvitedMember, IssuedKey } from '#community';
import { ApiUser } from './api-user';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import { imarel } from './imarel';
import { type Player, PLAYERS } from './scene';
import { sonder } from './sonder';
import { Stage } from './stage';
import { traitChallenge } from './trait-challenge';

async function join(admin: ApiUser, name: string, role: Role): Promise<ApiUser> {
  const { invitation } = await admin.post<InvitedMember>('/v1/members', { name, role });
  const { key, member } = await admin
    .as(undefined)
    .post<IssuedKey>('/v1/invitations/accept', { token: invitation.token });
  return admin.as(key, member.id);
}

/** Fills an empty service with a made-up community. Gives the key of one of its players. */
export async function seedDemo(url: string, adminKey: string): Promise<{ player: Player; key: string }> {
  const admin = new ApiUser(url, adminKey);
  await admin.call('PATCH', '/v1/settings', { name: 'The Crossroads (demo)' });
  const [staff, recorder] = [await join(admin, 'Moss', 'staff'), await join(admin, 'Dice bot', 'recorder')];
  const players = new Map<Player, ApiUser>();
  for (const name of PLAYERS) players.set(name, await join(admin, name, 'player'));

  // The oldest dispute heads the queue, so the one whose fault decided its fight comes first.
  const first = new Stage(foeJourneys, { staff, recorder, players });
  await first.perform();
  for (const scene of [sonder, imarel, traitChallenge, fightingLevel]) {
    await new Stage(scene, { staff, recorder, players }).perform();
  }
  await first.play('Standoff at the pump house', ['cinder', 'mirth'], 5);
  return { player: 'Wren', key: players.get('Wren')?.key ?? '' };
}
