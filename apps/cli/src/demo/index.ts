import { BUILT_IN_ADMIN, type Member, type Role } from '#access';
import type { UseCases } from '#application';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import { imarel } from './imarel';
import { seedNewcomers } from './newcomers';
import { seedOwnGame } from './own-game';
import { type Player, PLAYERS } from './scene';
import { sonder } from './sonder';
import { by, Stage } from './stage';
import { submission } from './submission';
import { seedTables } from './tables';
import { traitChallenge } from './trait-challenge';

/** Fills an empty service with a made-up community. Gives the key of one of its players. */
export async function seedDemo(app: UseCases): Promise<{ player: Player; key: string }> {
  const keys = new Map<string, string>();
  async function join(name: string, role: Role): Promise<Member> {
    const { id, invitation } = await app.members.add(BUILT_IN_ADMIN, by(BUILT_IN_ADMIN), { name, role });
    const { key, member } = await app.members.accept({ author: id }, invitation.token, 'first key');
    keys.set(name, key);
    return member;
  }

  await app.community.update(by(BUILT_IN_ADMIN), { name: 'The Crossroads (demo)' });
  const [staff, recorder] = [await join('Moss', 'staff'), await join('Dice bot', 'recorder')];
  const players = new Map<Player, Member>();
  for (const name of PLAYERS) players.set(name, await join(name, 'player'));

  // The oldest dispute heads the queue, so the one whose fault decided its fight comes first.
  const first = new Stage(foeJourneys, app, { staff, recorder, players });
  await first.perform();
  const scenes = [sonder, imarel, traitChallenge, fightingLevel];
  const stages = scenes.map((scene) => new Stage(scene, app, { staff, recorder, players }));
  for (const stage of stages) await stage.perform();
  await seedTables(app, staff, players.get('Wren'));
  await first.submit(submission());
  await first.play('Standoff at the pump house', ['cinder', 'mirth'], 5);
  await seedOwnGame(app, staff, recorder);
  await seedNewcomers(app, staff);
  for (const stage of stages) await stage.challenge();
  return { player: 'Wren', key: keys.get('Wren') ?? '' };
}
