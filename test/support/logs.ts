import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from '#files';
import type { Client } from './client';

const read = (name: string) => readFileSync(join(__dirname, '../../examples/logs', name));

/** Played on 14 March 2026. Rusty wins at 2 of 8, and its one slip, at action 8, decides it. */
export const TOWER = read('foe-journeys.second-life.txt').toString();
export const TOWER_FIGHT = readDocument(read('foe-journeys.fighters.yaml'));

/** At line 31. */
export const TOWER_WITH_UNREAD_ROLL = TOWER.replace('shouts: Stay down!', '(( 1d100 wobbled about and fell on 77 ))');

/** It has no date. Edda wins, and takes one minor wound. */
export const BARLEY = read('sonder.minecraft.log').toString();
export const BARLEY_FIGHT = readDocument(read('sonder.fighters.yaml'));

/** The same fight between characters who are registered for it. */
export async function withCharacters(staff: Client, fight) {
  const combatants = [];
  for (const { id, name, sheet } of fight.combatants) {
    const character = (await staff.create('/v1/characters', { name, ruleset: fight.ruleset, sheet })).id;
    combatants.push({ id, character });
  }
  return { ...fight, combatants };
}

/** Records an earlier fight that cost the first of a fight's characters this much. */
export function woundFirst(staff: Client, { ruleset, combatants }, hp: number, playedAt: string) {
  const actions = [{ type: 'adjust', target: combatants[0].id, hp: -hp, reason: 'A fall.' }, { type: 'end' }];
  return staff.create('/v1/encounters', { ruleset, combatants, playedAt, actions });
}

export const DOUBT = 'Is the 32 what Rusty Bolt needed to hit?';

/** An import of the tower fight whose one slip holds only as its log was read. Its doubt is `needed`, at action 8. */
export async function doubtedImport(staff: Client, fight = TOWER_FIGHT) {
  const request = { logs: [{ text: TOWER }], fight };
  const { key, action } = (await staff.create('/v1/imports/drafts', request)).actions[7];
  const assumption = {
    id: 'needed',
    question: DOUBT,
    assumed: 'Yes, to hit',
    otherwise: 'No, something else',
    source: { lines: [26] },
    breaches: [{ rule: 'foe-journeys.hit', value: 'needed' }],
  };
  return { ...request, edits: { [key]: [{ ...action, source: undefined, assumptions: [assumption] }] } };
}

/** Someone who posts as Mints77 comes in on Cinder's side in the second round, and deals Rusty 2 damage. */
export const TOWER_WITH_JOINER = `\
[2026/03/14 20:03]  Wasteland Dice: Cinder Vale rolls 71 out of 100
[2026/03/14 20:03]  Wasteland Dice: Rusty Bolt rolls 28 out of 100
[2026/03/14 20:05]  Cinder Vale: /me fires at Rusty. (Need 43)
[2026/03/14 20:05]  Wasteland Dice: Cinder Vale rolls 66 out of 100
[2026/03/14 20:08]  Rusty Bolt: /me swings his wrench at Cinder. (Need 37)
[2026/03/14 20:08]  Wasteland Dice: Rusty Bolt rolls 12 out of 100
[2026/03/14 20:09]  Mints77: /me gallops round the pump and joins the fight on Cinder's side.
[2026/03/14 20:09]  Wasteland Dice: Mints77 rolls 15 out of 100
[2026/03/14 20:11]  Cinder Vale: /me shoots at Rusty again. (Need 43)
[2026/03/14 20:11]  Wasteland Dice: Cinder Vale rolls 40 out of 100
[2026/03/14 20:12]  Rusty Bolt: /me kicks at Cinder. (Need 37)
[2026/03/14 20:12]  Wasteland Dice: Rusty Bolt rolls 20 out of 100
[2026/03/14 20:13]  Mints77: /me fires at Rusty. (Need 43)
[2026/03/14 20:13]  Wasteland Dice: Mints77 rolls 70 out of 100
[2026/03/14 20:14]  Rusty Bolt: /me yields.
`;

/** A fight's two characters, registered for two new players. The first is Cinder's, and the second Rusty's, in the tower. */
export async function playersOf(service, fight = TOWER_FIGHT) {
  const [players, combatants] = [[], []];
  for (const { id, name, sheet } of fight.combatants) {
    const player = await service.member('player', `${name}'s player`);
    const character = await service.admin.create('/v1/characters', {
      name,
      ruleset: fight.ruleset,
      sheet,
      owner: player.id,
    });
    players.push(player);
    combatants.push({ id, character: character.id });
  }
  return { players, fight: { ...fight, combatants } };
}
