import type { ApiBodyOptions, ApiResponseOptions } from '@nestjs/swagger';
import { fightFileSchema, jsonSchemaOf } from '#engine';

// The examples in the OpenAPI document. A test sends each request, so they cannot go stale.

const combatants = [
  { id: 'vesna', name: 'Vesna', sheet: { traits: { physical: 14, social: 8, mental: 6 } } },
  { id: 'corvin', name: 'Corvin', sheet: { traits: { physical: 12, social: 9, mental: 7 } } },
];
const challenge = { type: 'challenge', actor: 'vesna', target: 'corvin' };

export const FIGHT_FILE = {
  schema: jsonSchemaOf(fightFileSchema),
  examples: {
    live: {
      summary: "A live fight with the server's dice",
      value: { title: 'Duel in the crypt', ruleset: 'trait-challenge', combatants },
    },
    recorded: {
      summary: 'A fight that was played elsewhere, with a wrong claim',
      value: {
        ruleset: 'trait-challenge',
        playedAt: '2026-03-14T20:05Z',
        combatants,
        actions: [{ ...challenge, rolls: { challenge: 63 }, claims: { chance: 65 } }],
      },
    },
  },
} satisfies ApiBodyOptions;

export const ACTION = {
  description: 'Its fields depend on its type and its game: see `GET /v1/rulesets/{id}`.',
  schema: { type: 'object', required: ['type'], properties: { type: { type: 'string' }, actor: { type: 'string' } } },
  examples: {
    challenge: { summary: 'An attack', value: { ...challenge, text: 'Vesna lunges across the altar.' } },
    post: {
      summary: 'Role-play text alone',
      value: { type: 'post', actor: 'corvin', text: 'Corvin bares his fangs.' },
    },
  },
} satisfies ApiBodyOptions;

export const ODDS_QUESTION = {
  description: 'An action, or `{ action, response }` to choose the answer that an opposed attack would get.',
  schema: { type: 'object' },
  examples: { challenge: { value: challenge } },
} satisfies ApiBodyOptions;

const receipt = { revision: 12, hash: '5f0c…e1' };
const state = {
  winner: null,
  round: 1,
  turn: 'vesna',
  order: ['vesna', 'corvin'],
  combatants: { vesna: { hp: 8, status: 'active' }, corvin: { hp: 7, status: 'active' } },
};
const values = { chance: 60, result: 'success', damage: 1 };
const dice = [{ combatant: 'vesna', purpose: 'challenge', sides: 100, faces: [38], source: 'server' }];
const text = '#1 Vesna challenges Corvin. …';

const abridged = (status: number, example: object): ApiResponseOptions => ({
  status,
  description: 'Abridged.',
  example,
});

export const ANSWERS = {
  opened: abridged(201, { id: '7f3c1a52-…', ...receipt, state }),
  encounter: abridged(200, { id: '7f3c1a52-…', ...receipt, state, mode: 'enforce', dice: 'server' }),
  acted: abridged(201, { action: 1, values, findings: [], dice, text, state, ...receipt }),
  events: abridged(200, { events: [{ ...receipt, type: 'DiceRolled', action: 1, data: dice[0] }], next: null }),
  replay: abridged(200, { view: 'as-ruled', state, steps: [{ action: 1, text, dice, values }], next: null }),
  audit: abridged(200, { findings: [], warnings: [], values: { 1: values }, asPlayed: state, byRules: state }),
  odds: abridged(200, { values: { chance: [{ value: 60, chance: 1 }] }, down: {}, assumptions: [] }),
  ruled: abridged(201, { id: 'r1', state, ...receipt }),
};
