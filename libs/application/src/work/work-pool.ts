import { Piscina } from 'piscina';
import { Refusal } from '#refusal';
import type { Answers, Job as LogJob } from '../imports/log-jobs';
import { type Caller, FairQueue, type QueueLimits } from './fair-queue';
import { answerIn, type JobResult } from './job-result';
import { type Answer, type Job, type JobName, PARCELS } from './jobs';

export const WORK_LIMITS = {
  jobs: { atOnce: 2, waiting: 64, waitingPerCaller: 16, deadlineSeconds: 60 },
  /** One thread, since it holds the logs. Each job that waits can hold 50 MB. */
  logs: { atOnce: 1, waiting: 10, waitingPerCaller: 7, deadlineSeconds: 300 },
  /** Each holds a whole fight's events until they are stored. */
  recordings: { atOnce: 1, waiting: 16, waitingPerCaller: 8, deadlineSeconds: 120 },
} satisfies Record<string, QueueLimits>;

const HEAP_MEGABYTES = 1024;

function explainLackOfMemory(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  throw new Refusal('too-large', `This needs more than a worker's limit of ${HEAP_MEGABYTES} MB of memory.`);
}

interface Prepared {
  readonly task: unknown;
  /** Bytes in the task that go to its thread in place of a copy, and are empty here afterwards. */
  readonly handedOver?: readonly Uint8Array[] | undefined;
}

/** A small buffer may be shared, as a part of Node's pool or as the one empty body, and costs nothing to copy. */
const memoryOf = ({ buffer, length }: Uint8Array) =>
  length > Buffer.poolSize && length === buffer.byteLength ? [buffer as ArrayBuffer] : [];

/** Threads that start when they are first needed. One that runs out of memory or time is replaced. */
class Threads {
  private readonly queue: FairQueue;
  private pool: Piscina<unknown, JobResult> | undefined;

  constructor(
    private readonly filename: string,
    private readonly limits: QueueLimits,
  ) {
    this.queue = new FairQueue(limits);
  }

  run(caller: Caller, prepare: () => Prepared | Promise<Prepared>): Promise<unknown> {
    return this.queue.run(caller, async (signal) => {
      const { task, handedOver = [] } = await prepare();
      const transferList = handedOver.flatMap(memoryOf);
      this.pool ??= new Piscina({
        filename: this.filename,
        minThreads: 1,
        maxThreads: this.limits.atOnce,
        // With few cores, a live fight would otherwise wait its turn behind these threads.
        niceIncrement: 5,
        idleTimeout: 60_000,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
        // A thread that waits on an atomic runs no timers, and would never let go of an expired log.
        atomics: 'disabled',
      });
      return answerIn(await this.pool.run(task, { signal, transferList }).catch(explainLackOfMemory));
    });
  }

  async stop(): Promise<void> {
    await this.pool?.destroy();
  }
}

/** All heavy work goes through here, so that it holds up no live fight and no caller can crowd out the others. */
export class WorkPool {
  private readonly jobs = new Threads(require.resolve('./job-thread'), WORK_LIMITS.jobs);
  private readonly logs = new Threads(require.resolve('../imports/log-thread'), WORK_LIMITS.logs);
  private readonly recordings = new FairQueue(WORK_LIMITS.recordings);

  /** `prepare` runs when the job's turn has come, so that a job which waits holds no copy of a fight. */
  async run<Name extends JobName>(
    caller: Caller,
    name: Name,
    prepare: () => Job<Name> | Promise<Job<Name>>,
  ): Promise<Answer<Name>> {
    const answer = await this.jobs.run(caller, async () => {
      const input = await prepare();
      return { task: { name, input }, handedOver: PARCELS[name]?.(input) };
    });
    return answer as Answer<Name>;
  }

  /** On the thread that holds the logs which have been read. Throws at once if there is no room. */
  onLogs<Asked extends LogJob>(
    caller: Caller,
    job: Asked,
    handedOver?: readonly Uint8Array[],
  ): Promise<Answers[Asked['job']]> {
    return this.logs.run(caller, () => ({ task: job, handedOver })) as Promise<Answers[Asked['job']]>;
  }

  /** A long fight is recorded in slices on the main thread, where its events must end up. Once begun, it is finished. */
  async record<Result>(caller: Caller, recording: () => Promise<Result>): Promise<Result> {
    return this.recordings.run(caller, recording);
  }

  async stop(): Promise<void> {
    await Promise.all([this.jobs.stop(), this.logs.stop()]);
  }
}
