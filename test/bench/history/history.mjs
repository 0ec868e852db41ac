import { compare, median } from '../core/measure.mjs';
import { Community, inParallel, LARGE } from './community.mjs';

const TIMES = Number(process.env.BENCH_TIMES ?? 10);
const ONLY = process.env.BENCH_ONLY?.split(',');
const MOST_RATIO = 1.5;
const FIGHTS_A_ROUND = 20;
const REQUESTS_A_ROUND = 30;

const reading = (who, path) => (community) => community.send(who(community), path);
const [veteran, staff] = [({ veterans }) => veterans[0], (community) => community.staff];

/** Each is one request, or a few that belong together. A third value makes what it needs, before the clock starts. */
const REQUESTS = [
  ['knowing a key', reading(veteran, '/v1/me')],
  ['inviting a member, who joins', (community) => community.member()],
  ['listing the GMs', reading(veteran, '/v1/gms')],
  [
    'opening and deciding a dispute',
    async (community, fight) => community.reject(await community.contest(fight)),
    (community) => community.fight(community.veterans),
  ],
  ["staff's queue of disputes", reading(staff, '/v1/disputes?limit=5')],
  ['the inbox', reading(veteran, '/v1/me/inbox')],
  ['home: what waits', reading(veteran, '/v1/me/inbox?only=waiting&limit=20')],
  ['home: open duels', reading(veteran, '/v1/duels')],
  ['home: own fights', reading(veteran, '/v1/encounters?player=me&limit=5')],
  ['home: own characters', reading(veteran, '/v1/characters?owner=me&limit=500')],
  ['home: own disputes', reading(veteran, '/v1/disputes?state=all&mine=true&limit=5')],
  ['a challenge, declined', (community) => community.declinedDuel()],
  ['past duels', reading(veteran, '/v1/duels?state=all')],
];

export async function history() {
  const [large, larger] = [await Community.timesLarge(1), await Community.timesLarge(TIMES)];
  console.log("  the service's processor time for newcomers, and for two veterans:");
  await compareFighters(large, LARGE.fights);
  await compareFighters(larger, LARGE.fights * TIMES);

  console.log(`  in a large community, and in one ${TIMES} times its size:`);
  const inBoth = (name, measure) =>
    row(
      name,
      () => measure(large),
      () => measure(larger),
    );
  for (const [name, request, prepare = () => undefined] of REQUESTS) {
    await inBoth(name, async (community) =>
      costOf(community, await inParallel(REQUESTS_A_ROUND, () => prepare(community)), request),
    );
  }
  await inBoth('listing members, per thousand', async (community) => {
    const { members } = await community.send(community.staff, '/v1/members');
    return (1000 * (await costOf(community, Array(10), reading(staff, '/v1/members')))) / members.length;
  });
  await inBoth('start-up, and a first request', (community) => community.startUpMs());
  await Promise.all([large.service.stop(), larger.service.stop()]);
}

async function compareFighters(community, fights) {
  const forBoth = (name, work) =>
    row(
      `${name}, after ${fights.toLocaleString('en')}`,
      async () => costOf(community, Array(FIGHTS_A_ROUND).fill(await community.pair()), work),
      () => costOf(community, Array(FIGHTS_A_ROUND).fill(community.veterans), work),
    );
  // A board that has been asked for is kept up to date.
  const board = () => community.send(undefined, '/v1/leaderboards/foe-journeys');
  await board();
  // Each fight reads both careers with the fight before in them, and so waits for the read models.
  await forBoth('recording a fight', (_, pair) => community.fight(pair));
  await forBoth('with its ratings read', async (_, pair) =>
    community.send(undefined, `/v1/encounters/${(await community.fight(pair)).id}/ratings`),
  );
  await forBoth('with its character read', async (_, pair) => {
    await community.fight(pair);
    await community.send(undefined, `/v1/characters/${pair[0].character}`);
  });
  await forBoth('back-dated', (_, pair) => community.fight(pair, Math.random()));
}

/** One after another, as one person would. */
async function costOf(community, inputs, work) {
  const before = await community.processorMs();
  for (const input of inputs) await work(community, input);
  return ((await community.processorMs()) - before) / inputs.length;
}

async function row(name, measureFloor, measureFigure) {
  if (ONLY && !ONLY.some((word) => name.includes(word))) return;
  const { floor, figure, ratios } = await compare(measureFloor, measureFigure);
  const [ratio, lowest, highest] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  const costs = `${floor.toFixed(2)} ms, ${figure.toFixed(2)} ms`.padEnd(24);
  const verdict = `at most ${MOST_RATIO}: ${ratio <= MOST_RATIO ? 'met' : 'MISSED'}`;
  console.log(
    `    ${name.padEnd(38)}${costs}ratio ${ratio.toFixed(2)} (${lowest.toFixed(2)} to ${highest.toFixed(2)}); ${verdict}`,
  );
}
