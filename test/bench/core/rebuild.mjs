import { duel, recordedActions } from './fights.mjs';
import { compare, median, report } from './measure.mjs';
import { beside, launch, startService } from './processes.mjs';

const EVENTS = Number(process.env.BENCH_EVENTS ?? 1_000_000);
const CHARACTERS = 500;
const MOST_MEGABYTES = 400;

export async function rebuilding() {
  const { dataDir } = await filledStore();
  const peaks = [];
  async function eventsPerSecond(job) {
    const { line, exited } = await launch([beside('rebuild-job.mjs'), job, dataDir]);
    await exited;
    const { events, seconds, megabytes } = JSON.parse(line);
    if (job === 'rebuild') peaks.push(megabytes);
    return events / seconds;
  }

  const result = await compare(
    () => eventsPerSecond('scan'),
    () => eventsPerSecond('rebuild'),
    3,
  );
  report(result, { what: 'events a second into every projection', against: 'in a bare scan, unparsed', target: 0.15 });
  const verdict = Math.max(...peaks) < MOST_MEGABYTES ? 'met' : 'MISSED';
  console.log(`  peak memory ${median(peaks)} MB (most ${Math.max(...peaks)}); target ${MOST_MEGABYTES}: ${verdict}`);
}

/** Rated duels between registered characters, with posts, entered out of order: work for every projection. */
async function filledStore() {
  const service = await startService();
  const { ruleset, combatants } = duel(0);
  const characters = [];
  for (let index = 0; index < CHARACTERS; index++) {
    characters.push(
      (await service.post('/v1/characters', { name: `Fighter ${index}`, ruleset, sheet: combatants[0].sheet })).id,
    );
  }

  let [events, fights] = [0, 0];
  async function enterFights() {
    while (events < EVENTS) {
      const fight = fights++;
      const pair = [fight % CHARACTERS, (fight + 1 + ((fight * 7) % (CHARACTERS - 1))) % CHARACTERS];
      const posts = recordedActions(10, fight).map((action, at) => ({
        ...action,
        text: `Blow ${at} rings on plate ${fight}.`,
      }));
      const { revision } = await service.post('/v1/encounters', {
        ruleset,
        title: `Bout ${fight}`,
        playedAt: new Date(Date.UTC(2024, 0, 1) + ((fight * 7_919) % 20_000) * 3_000_000).toISOString(),
        combatants: combatants.map(({ id }, side) => ({ id, character: characters[pair[side]] })),
        actions: [...posts, { type: 'yield', actor: fight % 3 === 0 ? 'ash' : 'bo' }],
      });
      events += revision + 1;
    }
  }
  await Promise.all(Array.from({ length: 8 }, enterFights));
  await service.stop();
  console.log(`  ${events.toLocaleString('en')} events in ${fights.toLocaleString('en')} fights`);
  return service;
}
