import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { InputError } from '#engine';
import { ImportError } from '#transcripts';
import { Refusal } from '../refusal';
import type { Answers, Job } from './log-shelf';
import { takeOrders, type Order, type Report } from './reading-thread';

/** Each waiting job can hold 50 MB. */
const MOST_WAITING = 8;
const THREAD_HEAP_MB = 2048;

interface Waiting {
  resolve: (answer: Answers[Job['job']]) => void;
  reject: (error: Error) => void;
  onProgress: ((done: number) => void) | undefined;
}

/** Reads and drafts in a thread of its own, one job at a time, so that no log holds up a live fight. */
@Injectable()
export class ReadingRoom implements OnApplicationShutdown {
  private thread: Worker | MessagePort | undefined;
  private readonly waiting = new Map<number, Waiting>();
  private tickets = 0;

  run<Asked extends Job>(job: Asked, onProgress?: (done: number) => void): Promise<Answers[Asked['job']]> {
    if (this.waiting.size >= MOST_WAITING) {
      throw new Refusal('too-many', 'Other logs are being read. Try again in a moment.', { retryAfterSeconds: 2 });
    }
    const order: Order = { ticket: ++this.tickets, job };
    const answer = new Promise<Answers[Job['job']]>((resolve, reject) =>
      this.waiting.set(order.ticket, { resolve, reject, onProgress }),
    );
    (this.thread ??= this.start()).postMessage(order);
    return answer as Promise<Answers[Asked['job']]>;
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.thread instanceof Worker) await this.thread.terminate();
    else this.thread?.close();
  }

  private start(): Worker | MessagePort {
    const script = require.resolve('./reading-thread');
    const thread = script.endsWith('.js')
      ? new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB } })
      : inThisThread();
    thread.on('message', (report: Report) => this.hear(report));
    // A thread that runs out of memory takes its logs with it, but not the service. The next job starts another.
    thread.on('error', (error: Error) => {
      this.thread = undefined;
      for (const { reject } of this.waiting.values()) reject(error);
      this.waiting.clear();
    });
    thread.unref();
    return thread;
  }

  private hear(report: Report): void {
    const waiting = this.waiting.get(report.ticket);
    if ('progress' in report) return waiting?.onProgress?.(report.progress);
    this.waiting.delete(report.ticket);
    if ('answer' in report) waiting?.resolve(report.answer);
    else if ('refused' in report) waiting?.reject(new ImportError(report.refused.kind, report.refused.message));
    else waiting?.reject('problems' in report ? new InputError(report.problems) : new Error(report.crashed));
  }
}

/** Run from TypeScript sources, there is no script for a thread to load, so the same orders are taken here. */
function inThisThread(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  takeOrders(port2);
  return port1;
}
