import { Piscina } from 'piscina';
import { Refusal } from '#refusal';
import type { Answers, Job } from './log-jobs';
import type { JobResult } from './log-thread';

/** Behind the job that is running. Each can hold 50 MB. */
const MOST_QUEUED = 7;

/** Reads and drafts in a thread of its own, one job at a time, so that no log holds up a live fight. */
export class LogWorker {
  private pool: Piscina<Job, JobResult> | undefined;

  run<Asked extends Job>(job: Asked): Promise<Answers[Asked['job']]> {
    this.pool ??= new Piscina({
      filename: require.resolve('./log-thread'),
      // One thread, since it holds the logs. If it runs out of memory it takes them with it, but not the service.
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: 2048 },
      stricterFIFO: true,
      // A thread that waits on an atomic runs no timers, and would never let go of an expired log.
      atomics: 'disabled',
    });
    if (this.pool.queueSize >= MOST_QUEUED) {
      throw new Refusal('too-many', 'Other logs are being read. Try again in a moment.', { retryAfterSeconds: 2 });
    }
    return this.pool.run(job).then((result) => {
      if ('refused' in result) throw new Refusal(...result.refused);
      return result.answer as Answers[Asked['job']];
    });
  }

  async stop(): Promise<void> {
    await this.pool?.destroy();
  }
}
