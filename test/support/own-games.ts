import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const examplePath = (name: string) => join(__dirname, '../../examples/games', name);
export const example = (name: string) => readFileSync(examplePath(name), 'utf8');

export const FIRST_BLOOD = example('first-blood.yaml');

/** A text with one passage changed, which has to be in it. */
export function changed(text: string, before: string, after: string): string {
  if (!text.includes(before)) throw new Error(`The game has no "${before}".`);
  return text.replace(before, after);
}

/** First Blood under another id, without the worked examples that a changed rule would break. */
export const fencing = (id: string) => changed(FIRST_BLOOD, 'id: first-blood', `id: ${id}`).split('\nexamples:')[0];

export const MARLOWE = { skill: 3, guard: 2 };
export const ISAUDE = { skill: 2, guard: 3 };

/** Marlowe needs 11 to touch, and calls a 10 a touch. */
export const boutWithASlip = (ruleset: string, more: object = {}) => ({
  ruleset,
  combatants: [
    { id: 'marlowe', sheet: MARLOWE },
    { id: 'isaude', sheet: ISAUDE },
  ],
  actions: [{ type: 'lunge', actor: 'marlowe', target: 'isaude', rolls: { touch: 10 }, claims: { touch: true } }],
  ...more,
});
