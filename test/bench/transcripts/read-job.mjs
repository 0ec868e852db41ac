// Reads one log of a given size, and prints what that cost.
import { readLog } from '#transcripts';
import { logOf } from './large-log.mjs';

const [example, megabytes] = process.argv.slice(2);
const bytes = logOf(example, Number(megabytes));
readLog(bytes.subarray(0, 100_000));

const [memoryBefore, timeBefore] = [process.resourceUsage().maxRSS, process.cpuUsage()];
readLog(bytes);
const { user, system } = process.cpuUsage(timeBefore);
console.log(
  JSON.stringify({ seconds: (user + system) / 1e6, megabytes: (process.resourceUsage().maxRSS - memoryBefore) / 1024 }),
);
