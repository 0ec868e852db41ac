import { type JobResult, resultOf } from './job-result';
import { type Job, type JobName, JOBS } from './jobs';

export default function runJob({ name, input }: { name: JobName; input: Job<JobName> }): JobResult {
  return resultOf(() => JOBS[name](input as never));
}
