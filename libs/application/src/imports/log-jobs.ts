import { LRUCache } from 'lru-cache';
import type { ComparedCopy, QuotedLine } from '#encounters';
import type { Setup, Tables } from '#engine';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import {
  type Draft,
  draftFight,
  type DraftRequest,
  findFights,
  instantOf,
  type LikelyFight,
  type Log,
  readLog,
  type ReadOptions,
  type Stretch,
} from '#transcripts';
import { compareCopy } from '../submissions/compare-copy';
import type { LogPage, LogSummary } from './imports.types';

export const HOLD_MS = 2 * 60 * 60 * 1000;
export const MOST_HELD = 100;

/** Of text. A log takes several times its own size once it is read. */
const MOST_HELD_CHARACTERS = 120_000_000;
const FIRST_UNREAD = 50;

type LogOptions = Omit<ReadOptions, 'onProgress'>;

export interface ReadJob {
  job: 'read';
  id: string;
  bytes: Uint8Array;
  options: LogOptions;
  /** One number from 0 to 1, in memory that both threads share. */
  progress: Float64Array;
}

export interface PageJob {
  job: 'page';
  id: string;
  from: number;
  limit: number;
}

/** Each log is either held already or given here as text. */
export type StretchRequest = Omit<Stretch, 'log'> & { log: { id: string } | { text: string; options: LogOptions } };

export interface DraftJob extends Omit<DraftRequest, 'stretches'> {
  job: 'draft';
  setup: Setup;
  tables?: Tables;
  stretches: StretchRequest[];
}

export interface CompareJob {
  job: 'compare';
  copy: StretchRequest;
  quoted: readonly QuotedLine[];
}

export type Job =
  | CompareJob
  | ReadJob
  | PageJob
  | DraftJob
  | { job: 'date'; stretches: StretchRequest[] }
  | { job: 'fights'; stretch: StretchRequest }
  | { job: 'forget'; id: string };

export interface Answers {
  read: LogSummary;
  page: LogPage;
  date: string | undefined;
  fights: { runs: LikelyFight[]; whole: Pick<LikelyFight, 'to' | 'rolls' | 'rollers'> };
  draft: Draft;
  compare: Omit<ComparedCopy, 'file'>;
  forget: boolean;
}

export function logGone(): Refusal {
  return new Refusal('gone', 'This node does not hold that log, or no longer does. Send it again.');
}

/** The logs that have been read, and all the slow work on them. It lives in a thread of its own. */
export class LogJobs {
  private readonly logs = new LRUCache<string, Log>({
    max: MOST_HELD,
    maxSize: MOST_HELD_CHARACTERS,
    sizeCalculation: ({ characters, lineCount }) => 1 + Math.min(characters + 20 * lineCount, MOST_HELD_CHARACTERS - 1),
    ttl: HOLD_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  run(job: Job): Answers[Job['job']] {
    switch (job.job) {
      case 'read':
        return this.read(job);
      case 'page':
        return this.page(job);
      case 'draft':
        return this.draft(job);
      case 'compare':
        return compareCopy(this.stretchOf(job.copy), job.quoted);
      case 'date':
        return lastRollIn(this.stretchesOf(job.stretches));
      case 'fights':
        return fightsIn(this.stretchOf(job.stretch).log);
      case 'forget':
        return this.logs.delete(job.id);
    }
  }

  private read({ id, bytes, options, progress }: ReadJob): LogSummary {
    const log = readLog(bytes, { ...options, onProgress: (done) => (progress[0] = done) });
    this.logs.set(id, log);
    const { format, encoding, digest, lineCount, notes } = log;
    return {
      ...{ format, encoding, digest, lineCount, notes },
      messages: log.messages.length,
      rolls: log.rolls.length,
      noise: log.noise.reduce((sum, { line, lastLine }) => sum + lastLine - line + 1, 0),
      unread: log.unread.length,
      firstUnread: log.unread.slice(0, FIRST_UNREAD),
      unreadRolls: log.unreadRolls.length,
      fights: findFights(log),
    };
  }

  /** A page is a run of lines, so that it holds the unread ones as well as the messages. */
  private page({ id, from, limit }: PageJob): LogPage {
    const log = this.held(id);
    const starts = [...log.messages, ...log.unread].map(({ line }) => line).sort((a, b) => a - b);
    const first = starts.findLastIndex((line) => line < from) + 1;
    const next = starts[first + limit] ?? null;
    const isOnPage = ({ line }: { line: number }) => line >= from && line < (next ?? Infinity);
    return {
      messages: log.messages
        .filter(isOnPage)
        .map(({ line, lastLine, time, speaker, kind, text }) => ({ line, lastLine, time, speaker, kind, text })),
      rolls: log.rolls.filter(isOnPage),
      unread: log.unread.filter(isOnPage),
      unreadRolls: log.unreadRolls.filter(isOnPage).map(({ line }) => line),
      previous: first === 0 ? null : (starts[first - limit] ?? 1),
      next,
    };
  }

  private draft({ setup, tables, stretches, ...request }: DraftJob): Draft {
    return draftFight(
      { ruleset: registry.pinnedBy(setup), setup, tables },
      { ...request, stretches: this.stretchesOf(stretches) },
    );
  }

  private stretchesOf(orders: readonly StretchRequest[]): Stretch[] {
    return orders.map((order) => this.stretchOf(order));
  }

  private stretchOf({ log, ...stretch }: StretchRequest): Stretch {
    return {
      ...stretch,
      log: 'id' in log ? this.held(log.id) : readLog(Buffer.from(log.text), { ...log.options, encoding: 'utf-8' }),
    };
  }

  private held(id: string): Log {
    const log = this.logs.get(id);
    if (!log) throw logGone();
    return log;
  }
}

function fightsIn(log: Log): Answers['fights'] {
  const rollers = [...new Set(log.rolls.flatMap(({ roller }) => roller ?? []))];
  return { runs: findFights(log), whole: { to: log.lineCount, rolls: log.rolls.length, rollers } };
}

/** When the last roll was made, if a log gives a date. */
function lastRollIn(stretches: readonly Stretch[]): string | undefined {
  const times = stretches.flatMap(({ log, from = 1, to = Infinity }) => {
    const roll = log.rolls.findLast(({ line }) => line >= from && line <= to);
    const time = roll && log.messages[roll.message]?.time;
    return time ? (instantOf(time, log.format) ?? []) : [];
  });
  return times.sort().at(-1);
}
