import { parentPort, type MessagePort } from 'node:worker_threads';
import { InputError, type Problem } from '#engine';
import { ImportError } from '#transcripts';
import { LogShelf, type Answers, type Job } from './log-shelf';

export interface Order {
  ticket: number;
  job: Job;
}

/** An error loses its class between threads, so the two that a caller should hear of travel as data. */
export type Report = { ticket: number } & (
  | { progress: number }
  | { answer: Answers[Job['job']] }
  | { refused: Pick<ImportError, 'kind' | 'message'> }
  | { problems: readonly Problem[] }
  | { crashed: string }
);

export function takeOrders(port: MessagePort): void {
  const shelf = new LogShelf();
  port.on('message', ({ ticket, job }: Order) => {
    const report = (what: Report) => port.postMessage(what);
    try {
      report({ ticket, answer: shelf.run(job, (progress) => report({ ticket, progress })) });
    } catch (error) {
      if (error instanceof ImportError) report({ ticket, refused: { kind: error.kind, message: error.message } });
      else if (error instanceof InputError) report({ ticket, problems: error.problems });
      else report({ ticket, crashed: error instanceof Error ? (error.stack ?? error.message) : String(error) });
    }
  });
}

if (parentPort && require.main === module) takeOrders(parentPort);
