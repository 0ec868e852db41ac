// A bot that opens a duel with the server's dice and plays it to the end. It needs Node 20 and a recorder's key:
//   ENCOUNTER_LOG_URL=http://127.0.0.1:3000 ENCOUNTER_LOG_KEY=... node duel-bot.mjs
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';

const { ENCOUNTER_LOG_URL: service = 'http://127.0.0.1:3000', ENCOUNTER_LOG_KEY: key } = process.env;
const ATTEMPTS = 5;

/** Every attempt has the same Idempotency-Key, so an action whose answer was lost is not rolled twice. */
async function call(path, body, extraHeaders) {
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': 'application/json',
    'idempotency-key': randomUUID(),
  };
  const request = {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, ...extraHeaders },
    body: JSON.stringify(body),
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    const response = await fetch(service + path, { ...request, signal: AbortSignal.timeout(15_000) }).catch(() => null);
    if (response?.ok) return response.json();
    if (response && response.status < 500 && response.status !== 429) throw new Error((await response.json()).detail);
    await delay(1000 * Number(response?.headers.get('retry-after') ?? attempt));
  }
  throw new Error(`${service} did not answer.`);
}

const fighter = (name, physical) => ({
  id: name.toLowerCase(),
  name,
  sheet: { traits: { physical, social: 6, mental: 6 }, health: 3 },
});

let latest = await call('/v1/encounters', {
  title: 'A duel by bot',
  ruleset: 'trait-challenge',
  combatants: [fighter('Ash', 11), fighter('Bo', 10)],
});
const fight = `/v1/encounters/${latest.id}`;

while (!latest.state.over) {
  // The service knows the rules, so the bot only picks from what is legal now.
  const { moves, revision } = await call(`${fight}/moves`);
  const action = moves
    .flatMap((move) => move.examples)
    .find(({ type, category }) => type === 'challenge' && category === 'physical');
  // If-Match refuses the action if somebody else has moved since the bot looked.
  latest = await call(`${fight}/actions`, action, { 'if-match': String(revision) });
  console.log(latest.text);
}

console.log(`Fight: ${fight}`);
console.log(`Receipt: ${latest.revision}:${latest.hash}`);
