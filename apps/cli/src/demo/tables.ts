import type { Member } from '#access';
import type { UseCases } from '#application';
import { by } from './stage';

const SKILLS = { ruleset: 'foe-journeys', table: 'skills' };

// The game keeps its real ones in a spreadsheet of its own, so these say in their names that they are made up.
const AIM = { name: 'Aim (example)', ap: 2, needed: 30, effects: { hitBonus: 10 } };
const STOMP = { name: 'Curb Stomp (example)', ap: 3, needed: 45, effects: { damageBonus: 2 } };
const SAND = { name: 'Pocket Sand (example)', ap: 1, needed: 60, effects: { inflicts: ['blinded'] } };

/** A table of skills with a change in its history, a sheet that names two of them, and one that has typed one wrong. */
export async function seedTables({ tables, characters }: UseCases, staff: Member, player?: Member): Promise<void> {
  const set = (...entries: object[]) => tables.edit(by(staff), SKILLS, { set: entries.map((entry) => ({ entry })) });
  const register = (name: string, skills: unknown[]) =>
    characters.register(staff, by(staff), {
      name,
      ruleset: SKILLS.ruleset,
      owner: player?.id,
      faction: 'Dust Runners',
      sheet: { level: 12, weaponTier: 3, armorTier: 2, ap: 8, skills },
    });

  await set(AIM, { ...STOMP, ap: 2 }, SAND);
  await register('Juniper Rivet', [AIM.name, STOMP.name]);
  await register('Tallow', [{ ...AIM, effects: { hitBonus: 20 } }]);
  await set(STOMP);
}
