import { liveFight } from '../core/fights.mjs';
import { compare, median, perSecond } from '../core/measure.mjs';
import { KEY, scratchDirectory, startService } from '../core/processes.mjs';
import { CHARACTERS, RULESET, writeHistory } from './history.mjs';

const FIGHTS = Number(process.env.BENCH_FIGHTS ?? 100_000);
const BOARD = `/v1/leaderboards/${RULESET}`;
const MOST_COST_RATIO = 2;
const MOST_P95_MS = 100;
const REQUESTS_A_ROUND = 100;
const ANNULMENTS = 3;

export async function standings() {
  const [small, large] = [await communityOf(FIGHTS / 10), await communityOf(FIGHTS)];
  await comparePages(small, large);
  await small.stop();
  await annulOldest(large);
  await large.stop();
}

async function communityOf(fights) {
  const dataDir = scratchDirectory();
  await writeHistory(dataDir, fights);
  return startService({ DATA_DIR: dataDir });
}

async function get(service, path, { anonymous = false } = {}) {
  const response = await fetch(service.url + path, { headers: anonymous ? {} : { authorization: `Bearer ${KEY}` } });
  if (!response.ok) throw new Error(`GET ${path}: ${await response.text()}`);
  return response.json();
}

/** Each is a function of a character's id. Pages are of one length in both communities. */
const PAGES = {
  'board, first page': () => [BOARD],
  'board, a page far down': () => [`${BOARD}?offset=${CHARACTERS / 4}`],
  'board of factions': () => [`${BOARD}/factions`],
  'search, newest': () => ['/v1/encounters'],
  'search, a date and a result': () => ['/v1/encounters?to=2023-06-01&result=won&kind=pvp'],
  'search, a character': (character) => [`/v1/encounters?character=${character}&limit=3`],
  'search, a common word': () => ['/v1/encounters?q=swings'],
  'search, a rare and a common word': () => ['/v1/encounters?q=gatehouse swings'],
  'search, words that never meet': () => ['/v1/encounters?q=dawn dusk'],
  'search, without a key': () => ['/v1/encounters?q=swings', { anonymous: true }],
};

async function comparePages(small, large) {
  console.log(`  a page with ${whole(FIGHTS / 10)} and with ${whole(FIGHTS)} fights, ${whole(CHARACTERS)} characters:`);
  const leaders = new Map();
  for (const service of [small, large]) leaders.set(service, (await get(service, BOARD)).entries[0].character);

  for (const [name, request] of Object.entries(PAGES)) {
    const millisecondsOn = (service) => async () =>
      1000 /
      (await perSecond(REQUESTS_A_ROUND, async () => {
        for (let sent = 0; sent < REQUESTS_A_ROUND; sent++) await get(service, ...request(leaders.get(service)));
      }));
    const { floor, figure, ratios } = await compare(millisecondsOn(small), millisecondsOn(large));
    const ratio = median(ratios);
    const verdict = `ratio ${ratio.toFixed(2)}; at most ${MOST_COST_RATIO}: ${ratio <= MOST_COST_RATIO ? 'met' : 'MISSED'}`;
    console.log(`    ${name.padEnd(34)}${floor.toFixed(2)} ms, ${figure.toFixed(2)} ms; ${verdict}`);
  }
}

/** Whoever annuls waits for the new board, so their own read of it marks the end of the re-rating. */
async function annulOldest(service) {
  const others = await otherRequests(service);
  const quiet = await latenciesDuring(others, () => new Promise((resolve) => setTimeout(resolve, 2000)));
  const { encounters } = await get(service, '/v1/encounters?to=2022-01-01&result=won&limit=200');
  const [seconds, latencies] = [[], []];

  for (const { id } of encounters.slice(-ANNULMENTS).reverse()) {
    const during = await latenciesDuring(others, async () => {
      const start = performance.now();
      await service.post(`/v1/encounters/${id}/rulings`, {
        reason: 'It never happened.',
        changes: [{ type: 'annul' }],
      });
      if ((await get(service, BOARD)).updating) throw new Error('The writer was shown the old board.');
      seconds.push((performance.now() - start) / 1000);
    });
    latencies.push(...during);
    await get(service, `${BOARD}/factions`);
  }

  const [p95, quietP95] = [percentile(latencies, 0.95), percentile(quiet, 0.95)];
  console.log(`  annulling the oldest fight re-rates ${whole(FIGHTS)} in ${median(seconds).toFixed(1)} s, under load`);
  console.log(`  meanwhile ${whole(latencies.length)} other requests on ${others.length} connections:`);
  console.log(`    95th percentile ${p95.toFixed(1)} ms, slowest ${percentile(latencies, 1).toFixed(0)} ms`);
  console.log(`    ${(p95 / quietP95).toFixed(1)} × the ${quietP95.toFixed(1)} ms with no re-rating`);
  console.log(`    under ${MOST_P95_MS} ms: ${p95 < MOST_P95_MS ? 'met' : 'MISSED'}`);
}

async function otherRequests(service) {
  const { character } = (await get(service, BOARD)).entries[0];
  const { path, bodies } = await liveFight(service);
  let blows = 0;
  return [
    () => get(service, BOARD, { anonymous: true }),
    () => get(service, '/v1/encounters?q=swings'),
    () => get(service, `/v1/characters/${character}`),
    () => service.post(path, bodies[blows++ % 2]),
  ];
}

async function latenciesDuring(requests, work) {
  const latencies = [];
  let working = true;
  const connections = requests.map(async (request) => {
    while (working) {
      const start = performance.now();
      await request();
      latencies.push(performance.now() - start);
    }
  });
  await Promise.all([work().finally(() => (working = false)), ...connections]);
  return latencies;
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

const whole = (count) => count.toLocaleString('en');
