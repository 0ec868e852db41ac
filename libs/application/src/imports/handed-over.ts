import { move, transferableSymbol, valueSymbol } from 'piscina';
import type { ReadJob } from './log-jobs';

/** The job's bytes go to the reading thread as they are, in place of a copy, and are empty here afterwards. */
export function handedOver(job: ReadJob): ReadJob {
  // A small buffer is a part of a pool that others use too.
  const memory = job.bytes.length > Buffer.poolSize ? [job.bytes.buffer] : [];
  const movable = { ...job, [transferableSymbol]: memory, [valueSymbol]: job };
  move(movable);
  return movable;
}
