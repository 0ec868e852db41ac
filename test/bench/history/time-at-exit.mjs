// Loaded before the service, whose own metric leaves out all that it spends before it has loaded its code.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.once('exit', () => {
    const { user, system } = process.cpuUsage();
    writeFileSync(process.env.BENCH_TIME_FILE, String((user + system) / 1000));
  });
}
