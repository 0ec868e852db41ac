// A bot that opens a duel with the server's dice and plays it to the end. It needs Node 20 and a recorder's key:
//   ENCOUNTER_LOG_URL=http://127.0.0.1:3000 ENCOUNTER_LOG_KEY=... node duel-bot.mjs
// Its types are in comments, and come from the service's OpenAPI document: `tsc -p examples` checks it against them.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';

/**
 * @import { paths } from './openapi.js'
 * @typedef {'get' | 'post'} Method
 */

/**
 * The JSON in a request or in an answer.
 * @template Message
 * @typedef {Message extends { content: { 'application/json': infer Value } } ? Value : never} Json
 */

/**
 * @template Operation
 * @typedef {Operation extends { requestBody: infer Request } ? Json<Request> : never} Body
 */

/**
 * @template Operation
 * @typedef {Operation extends { responses: infer ByStatus } ? Json<ByStatus[keyof ByStatus]> : never} Answer
 */

const { ENCOUNTER_LOG_URL: service = 'http://127.0.0.1:3000', ENCOUNTER_LOG_KEY: key } = process.env;
const ATTEMPTS = 5;

/**
 * Every attempt has the same Idempotency-Key, so an action whose answer was lost is not rolled twice.
 * @template {Method} Verb
 * @template {keyof paths} Route
 * @param {Verb} method
 * @param {Route} route
 * @param {{ id?: string, body?: Body<paths[Route][Verb]>, headers?: Record<string, string> }} given
 * @returns {Promise<Answer<paths[Route][Verb]>>}
 */
async function call(method, route, { id = '', body, headers: extraHeaders }) {
  const url = service + route.replace('{id}', id);
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': 'application/json',
    'idempotency-key': randomUUID(),
  };
  const request = {
    method,
    headers: { ...headers, ...extraHeaders },
    body: JSON.stringify(body),
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(15_000) }).catch(() => null);
    if (response?.ok) return response.json();
    if (response && response.status < 500 && response.status !== 429) throw new Error((await response.json()).detail);
    await delay(1000 * Number(response?.headers.get('retry-after') ?? attempt));
  }
  throw new Error(`${service} did not answer.`);
}

/** @type {(name: string, physical: number) => { id: string, name: string, sheet: Record<string, unknown> }} */
const fighter = (name, physical) => ({
  id: name.toLowerCase(),
  name,
  sheet: { traits: { physical, social: 6, mental: 6 }, health: 3 },
});

const { id, ...opened } = await call('post', '/v1/encounters', {
  body: { title: 'A duel by bot', ruleset: 'trait-challenge', combatants: [fighter('Ash', 11), fighter('Bo', 10)] },
});

/** @type {Pick<typeof opened, 'state' | 'revision' | 'hash'>} */
let latest = opened;
while (!latest.state.over) {
  // The service knows the rules, so the bot only picks from what is legal now.
  const { moves, revision } = await call('get', '/v1/encounters/{id}/moves', { id });
  const body = moves
    .flatMap((move) => move.examples)
    .find(({ type, category }) => type === 'challenge' && category === 'physical');
  // If-Match refuses the action if somebody else has moved since the bot looked.
  const acted = await call('post', '/v1/encounters/{id}/actions', {
    id,
    body,
    headers: { 'if-match': String(revision) },
  });
  console.log(acted.text);
  latest = acted;
}

console.log(`Fight: /v1/encounters/${id}`);
console.log(`Receipt: ${latest.revision}:${latest.hash}`);
