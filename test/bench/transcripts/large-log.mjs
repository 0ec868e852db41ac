import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { readTranscript } from '#transcripts';
import { liveFight } from '../core/fights.mjs';
import { median, ROUNDS } from '../core/measure.mjs';
import { beside, KEY, startService, watchMemory } from '../core/processes.mjs';

const MEGABYTE = 1024 * 1024;
const EXAMPLES = {
  'Second Life': 'foe-journeys.second-life.txt',
  mIRC: 'imarel.mirc.log',
  Minecraft: 'sonder.minecraft.log',
  'Discord paste': 'fighting-level.discord.txt',
  forum: 'trait-challenge.forum.txt',
};

export function logOf(example, megabytes) {
  const bytes = readFileSync(beside(`../../../examples/logs/${example}`));
  return Buffer.concat(Array(Math.ceil((megabytes * MEGABYTE) / bytes.length)).fill(bytes));
}

export async function sendLog(service, log) {
  const headers = { authorization: `Bearer ${KEY}` };
  const sent = await fetch(`${service.url}/v1/imports/logs`, { method: 'POST', headers, body: log });
  let held = await sent.json();
  if (!sent.ok) throw new Error(held.detail);
  while (held.status === 'reading') held = await delay(200).then(() => service.get(`/v1/imports/logs/${held.id}`));
}

/** How much a fresh service grows while it takes in and reads a log near the limit. `BENCH_ONLY=forum` reads one. */
export async function memoryForALargeLog() {
  const [megabytes, target] = [48, 10];
  for (const [format, example] of Object.entries(EXAMPLES)) {
    if (process.env.BENCH_ONLY?.split(',').includes(format) === false) continue;
    const service = await startService();
    // The reading thread and its code are no part of what a log costs.
    await sendLog(service, logOf(example, 0.01));
    const memory = watchMemory(service);
    const before = await memory.sample();
    await sendLog(service, logOf(example, megabytes));
    memory.stop();
    const times = (memory.peak - before) / megabytes;
    console.log(
      `  ${format}: from ${Math.round(before)} to ${Math.round(memory.peak)} MB, which adds ${times.toFixed(1)} times the file; target ${target}: ${times < target ? 'met' : 'MISSED'}`,
    );
    await service.stop();
  }
}

/** Each reading has a process of its own, so that its peak memory is its own. */
export function readingLargeLogs() {
  const read = (...words) =>
    JSON.parse(execFileSync(process.execPath, [beside('../transcripts/read-job.mjs'), ...words]));
  for (const [format, example] of Object.entries(EXAMPLES)) {
    const [small, large] = [read(example, '5'), read(example, '20')];
    const growth = (figure) => (large[figure] / small[figure]).toFixed(1);
    console.log(
      `  ${format}: 20 MB in ${large.seconds.toFixed(1)} s and ${Math.round(large.megabytes)} MB; against 5 MB, ${growth('seconds')} times the time and ${growth('megabytes')} times the memory (4 is linear)`,
    );
  }
  awkwardLines();
}

/** Lines made to make a careless pattern backtrack, against ordinary chat of the same size. */
function awkwardLines() {
  const templates = ['{roller} rolls {faces} out of {sides}', `${'{any}1'.repeat(25)}z{faces}`];
  const time = (text) => {
    const start = performance.now();
    readTranscript(text, { templates });
    return (performance.now() - start) / text.length;
  };
  const ordinary = logOf(EXAMPLES['Second Life'], 1).toString();
  const floor = median([1, 2, 3].map(() => time(ordinary)));
  const units = ['1', '1 ', '1,', '[', '(', '1d1 (1) ', 'a rolls ', 'Request: ', '~~', '[quote]', ' Roll: [1', '1d1+'];
  for (const width of [400, 200_000]) {
    const logs = units.map((unit) => `[21:00] <a> ${unit.repeat(width / unit.length)} 1\n`.repeat(400_000 / width));
    console.log(
      `  the worst of ${units.length} awkward lines, ${width} characters long, costs ${(Math.max(...logs.map(time)) / floor).toFixed(1)} times ordinary chat a byte`,
    );
  }
}

/** One player acts without pause, first on a quiet service and then while it reads a 20 MB log. */
export async function playingDuringImport() {
  const service = await startService();
  const log = logOf(EXAMPLES['Second Life'], 20);
  async function waits(isOver) {
    // A new fight each time, since the rounds together have more actions than one may hold.
    const fight = await liveFight(service);
    const taken = [];
    while (!isOver(taken)) {
      const start = performance.now();
      await service.post(fight.path, fight.bodies[taken.length % fight.bodies.length]);
      taken.push(performance.now() - start);
    }
    return taken;
  }

  await waits((taken) => taken.length >= 200);
  const [quiet, busy, readings] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await waits((taken) => taken.length >= 300)));
    const start = performance.now();
    const reading = sendLog(service, log).then(() => readings.push(performance.now() - start));
    busy.push(...(await waits(() => readings.length > round)));
    await reading;
  }
  const describe = (taken) =>
    `median ${median(taken).toFixed(1)} ms, longest ${Math.round(Math.max(...taken))} ms, of ${taken.length}`;
  console.log(`  actions on a quiet service: ${describe(quiet)}`);
  console.log(`  actions while 20 MB is read, which takes ${Math.round(median(readings))} ms: ${describe(busy)}`);
  console.log(`  ratio of medians ${(median(busy) / median(quiet)).toFixed(2)}`);
  await service.stop();
}
