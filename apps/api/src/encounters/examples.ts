import type { ApiBodyOptions } from '@nestjs/swagger';
import { type Data, fightFileSchema, z } from '#engine';

// The examples in the OpenAPI document. A test sends each request, so they cannot go stale.

const combatants = [
  { id: 'vesna', name: 'Vesna', sheet: { traits: { physical: 14, social: 8, mental: 6 } } },
  { id: 'corvin', name: 'Corvin', sheet: { traits: { physical: 12, social: 9, mental: 7 } } },
];
const challenge = { type: 'challenge', actor: 'vesna', target: 'corvin' };

export const FIGHT_FILE = {
  schema: z.toJSONSchema(fightFileSchema, { io: 'input', unrepresentable: 'any', target: 'openapi-3.0' }) as Data,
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
  schema: {
    type: 'object',
    required: ['type'],
    properties: { type: { type: 'string' }, actor: { type: 'string' } },
    additionalProperties: true,
  },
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
  schema: { type: 'object', additionalProperties: true },
  examples: { challenge: { value: challenge } },
} satisfies ApiBodyOptions;
