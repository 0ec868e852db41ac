import { type JobResult, resultOf } from '../work/job-result';
import { type Job, LogJobs } from './log-jobs';

const jobs = new LogJobs();

export default function runJob(job: Job): JobResult {
  return resultOf(() => jobs.run(job));
}
