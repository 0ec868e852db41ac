import { Refusal } from '#refusal';
import { type Answers, type Job, LogJobs } from './log-jobs';

/** A refusal would lose its class between threads, so it travels as data. */
export type JobResult = { answer: Answers[Job['job']] } | { refused: ConstructorParameters<typeof Refusal> };

const jobs = new LogJobs();

export default function runJob(job: Job): JobResult {
  try {
    return { answer: jobs.run(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: [error.kind, error.message, error.details] };
    throw error;
  }
}
