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
