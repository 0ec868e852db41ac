// Each heavy request beside a live fight. `BENCH_ONLY=audit,odds` runs some of them.
import { setTimeout as delay } from 'node:timers/promises';
import { duel, liveFight, recordedActions } from './core/fights.mjs';
import { median, ROUNDS } from './core/measure.mjs';
import { KEY, startService, watchMemory } from './core/processes.mjs';
import { logOf, sendLog } from './transcripts/large-log.mjs';

const TARGET = { ratio: 5, waitMs: 250, megabytes: 1024 };
/** Between one player's actions, so that the fight itself does not take a whole core. */
const PAUSE_MS = 5;
const QUIET_ACTIONS = 500;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const manyFields = (count, name) => Object.fromEntries(times(count, (index) => [`${name}${index}`, 1]));
const percentile99 = (waits) => waits.toSorted((a, b) => a - b)[Math.floor(0.99 * waits.length)];

function withSlips(actions, slips) {
  const gap = actions / slips;
  const slip = (action) => ({ ...action, rolls: { hit: 90 }, claims: { damage: 5 } });
  const played = recordedActions(actions).map((action, index) => (index % gap === gap / 2 ? slip(action) : action));
  return { ...duel(), public: true, actions: played };
}

function crowd(blows) {
  const ids = times(100, (index) => `f${index}`);
  const actions = [
    ...ids.map((actor, index) => ({ type: 'initiative', actor, rolls: { initiative: 100 - index } })),
    ...times(blows, (at) => ({
      type: 'attack',
      actor: ids[at % 100],
      target: ids[(at + 1) % 100],
      rolls: { hit: 50 },
    })),
  ];
  return { ...duel(), public: true, combatants: ids.map((id) => ({ ...duel().combatants[0], id })), actions };
}

/** Each sets its scene, and gives the request to be measured. Bodies are made beforehand, and answers never parsed. */
function requestsTo(service) {
  function request(path, { body, keyless, status = 200 } = {}) {
    const headers = keyless ? {} : { authorization: `Bearer ${KEY}` };
    const sent = body && { method: 'POST', body: Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body)) };
    return async () => {
      const response = await fetch(service.url + path, { headers, ...sent });
      if (response.status !== status) throw new Error(`${path}: ${response.status} ${await response.text()}`);
      await response.body.pipeTo(new WritableStream());
      return response.headers.get('location');
    };
  }
  const recording = (file) => request('/v1/encounters', { body: file, status: 201 });
  const once = (make, made) => () => (made ??= make());
  const slipshod = once(() => recording(withSlips(2_000, 200))());
  const crowded = once(() => recording(crowd(900))());
  const recordLong = once(recording(withSlips(20_000, 10)));
  const keyless = true;
  const ruling = { changes: [{ type: 'correct', action: 1_001 }], reason: 'Too much damage.' };

  return {
    fields: () => request('/v1/invitations/accept', { body: manyFields(80_000, 'f'), keyless, status: 400 }),
    async claims() {
      const body = { type: 'attack', actor: 'ash', target: 'bo', claims: manyFields(120_000, 'hit:') };
      return request(`${await slipshod()}/odds`, { body, keyless, status: 400 });
    },
    sheet() {
      const sheet = { abilities: times(60_000, (index) => ({ name: `ability ${index}` })) };
      return request('/v1/characters', { body: { ruleset: 'trait-challenge', name: 'Ash', sheet }, status: 400 });
    },
    audit: async () => request(`${await slipshod()}/audit`, { keyless }),
    async odds() {
      const sheet = {
        stats: { body: 5, mind: 5, general: 5 },
        skills: { melee: 5, dexterity: 5 },
        weapon: 'shortsword',
      };
      const combatants = ['ash', 'bo'].map((id, index) => ({ id, sheet, at: [0, index] }));
      const path = await recording({
        ruleset: 'sonder',
        public: true,
        options: { advantage: 'roll-twice' },
        combatants,
      })();
      return request(`${path}/odds`, {
        body: { type: 'attack', actor: 'ash', target: 'bo', advantage: true },
        keyless,
      });
    },
    moves: async () => request(`${await crowded()}/moves`, { keyless }),
    states: async () => request(`${await crowded()}/replay?states=true&limit=1000`, { keyless }),
    // The second request waits for the read models, whose work is part of the recording.
    record: () => () => recordLong().then(service.caughtUp),
    'long-audit': async () => request(`${await recordLong()}/audit`, { keyless }),
    'by-rules': async () => request(`${await recordLong()}/replay?view=by-rules`, { keyless }),
    preview: async () => request(`${await recordLong()}/rulings/preview`, { body: ruling }),
    bundle: async () => request(`${await recordLong()}/bundle`, { keyless }),
    verification: async () => request(`${await recordLong()}/verification`, { keyless }),
    ruling: async () => request(`${await recordLong()}/rulings`, { body: ruling, status: 201 }),
    log() {
      const body = logOf('foe-journeys.second-life.txt', 10);
      return () => sendLog(service, body);
    },
  };
}

/** A fresh service, so that it has no answer ready. Gives the live fight's waits, quiet and beside each request. */
async function round() {
  const service = await startService();
  const fight = await liveFight(service);
  const memory = watchMemory(service, TARGET.megabytes);
  let turn = 0;

  async function waits(isOver) {
    const taken = [];
    while (!isOver(taken)) {
      const start = performance.now();
      await service.post(fight.path, fight.bodies[turn++ % fight.bodies.length]);
      taken.push(performance.now() - start);
      await delay(PAUSE_MS);
    }
    return taken;
  }

  await waits((taken) => taken.length >= 100);
  const quiet = await waits((taken) => taken.length >= QUIET_ACTIONS);

  const only = process.env.BENCH_ONLY?.split(',');
  const beside = {};
  for (const [name, setScene] of Object.entries(requestsTo(service))) {
    if (only && !only.includes(name)) continue;
    const send = await setScene();
    // Twice at once, so that the player's action does not wait here for a second connection to be made.
    await Promise.all([service.caughtUp(), service.caughtUp()]);
    let seconds;
    const start = performance.now();
    const [taken] = await Promise.all([
      waits(() => seconds !== undefined),
      send().then(() => (seconds = (performance.now() - start) / 1000)),
    ]);
    beside[name] = { taken, seconds };
  }
  memory.stop();
  await service.stop();
  return { quiet, beside, megabytes: memory.peak };
}

/** The waits of all rounds are taken together, since one request outlasts too few actions to have a 99th percentile. */
export async function heavyRequests() {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const quietWaits = rounds.flatMap(({ quiet }) => quiet);
  const quiet = percentile99(quietWaits);
  console.log(
    `  quiet: 99th percentile ${quiet.toFixed(1)} ms; longest wait ${Math.round(Math.max(...quietWaits))} ms`,
  );

  for (const name of Object.keys(rounds[0].beside)) {
    const taken = rounds.flatMap(({ beside }) => beside[name].taken);
    const seconds = median(rounds.map(({ beside }) => beside[name].seconds));
    const [ratio, longest] = [percentile99(taken) / quiet, Math.max(...taken)];
    const verdict = ratio <= TARGET.ratio && longest < TARGET.waitMs ? 'met' : 'MISSED';
    console.log(
      `  ${name}: took ${seconds.toFixed(1)} s; 99th percentile of ${taken.length} actions ${ratio.toFixed(1)} times quiet; longest wait ${Math.round(longest)} ms: ${verdict}`,
    );
  }
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes));
  console.log(`  peak memory ${Math.round(peak)} MB, under a cap of ${TARGET.megabytes}`);
}
