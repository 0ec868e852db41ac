// One pass over a store, in a process of its own so that its peak memory is its own.
import '../../../dist/apps/cli/src/tune-v8.js';
import { openEventStore } from '#event-store';
import { PROJECTIONS, ReadModels } from '#projections';
import { scratchDirectory } from './processes.mjs';

const [job, dataDir] = process.argv.slice(2);
const store = openEventStore({ dataDir, readOnly: true });

const JOBS = {
  async scan() {
    let events = 0;
    for await (const page of store.scan()) events += page.length;
    return events;
  },
  async rebuild() {
    const readModels = new ReadModels({ store, directory: scratchDirectory(), projections: PROJECTIONS, log: console });
    readModels.start();
    await readModels.caughtUp(3_600_000);
    const { events } = await readModels.status();
    await readModels.stop();
    return events;
  },
};

const start = performance.now();
const events = await JOBS[job]();
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify({ events, seconds, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) }));
await store.close();
