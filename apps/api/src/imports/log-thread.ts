import { InputError, type Problem } from '#engine';
import { ImportError } from '#transcripts';
import { LogJobs, type Answers, type Job } from './log-jobs';

/** An error loses its class between threads, so the two that a caller should hear of travel as data. */
export type JobResult =
  | { answer: Answers[Job['job']] }
  | { refused: Pick<ImportError, 'kind' | 'message'> }
  | { problems: readonly Problem[] };

const jobs = new LogJobs();

export default function runJob(job: Job): JobResult {
  try {
    return { answer: jobs.run(job) };
  } catch (error) {
    if (error instanceof ImportError) return { refused: { kind: error.kind, message: error.message } };
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}
