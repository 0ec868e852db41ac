import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { saveBackup } from '#backup';
import type { EventStore } from '#event-store';
import type { BackgroundJobs } from '../background-jobs';
import type { Clock } from '../clock';
import { causeOf } from './cause-of';
import { findHiddenText } from './hidden-text';

const HOUR_MS = 60 * 60_000;
const RETRY_MS = 10 * 60_000;

/** Only files with such a name are ever deleted, so the folder may hold others. */
const SCHEDULED = /^scheduled-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.jsonl\.gz$/;
const UNFINISHED = /^scheduled-[\dT-]+Z\.jsonl\.gz\.\d+\.partial$/;

const nameAt = (time: Date) => `scheduled-${time.toISOString().slice(0, 19).replaceAll(':', '')}Z.jsonl.gz`;
const timeOf = (name: string) => Date.parse(name.replace(SCHEDULED, '$1:$2:$3Z'));

export interface BackupSchedule {
  readonly directory: string;
  readonly everyHours: number;
  readonly keep: number;
  readonly withoutHidden: boolean;
}

export interface BackupStatus {
  /** Null if this node takes none. */
  readonly schedule: BackupSchedule | null;
  readonly last: { readonly file: string; readonly takenAt: string; readonly ageSeconds: number } | null;
  readonly kept: number;
  /** What went wrong with the latest attempt. */
  readonly problem: string | null;
}

/** Backs the store up into a folder. The folder says when the next is due, so a restart does not move that. */
export class Backups {
  private notBefore = 0;
  private problem: string | null = null;

  constructor(
    private readonly store: EventStore,
    private readonly clock: Clock,
    private readonly schedule: BackupSchedule | undefined,
    jobs: BackgroundJobs,
  ) {
    if (schedule) jobs.schedule({ name: 'The scheduled backup', run: (signal) => this.attempt(schedule, signal) });
  }

  get isFailing(): boolean {
    return this.problem !== null;
  }

  async status(): Promise<BackupStatus> {
    const { schedule = null, problem } = this;
    // A folder that cannot be read has no backup to offer, and `problem` says why.
    const files = schedule ? await filesIn(schedule, SCHEDULED).catch(() => []) : [];
    const file = files.at(-1);
    if (file === undefined) return { schedule, last: null, kept: 0, problem };
    const ageSeconds = Math.max(0, Math.floor((this.clock.now().getTime() - timeOf(file)) / 1000));
    const last = { file, takenAt: new Date(timeOf(file)).toISOString(), ageSeconds };
    return { schedule, last, kept: files.length, problem };
  }

  private async attempt(schedule: BackupSchedule, signal: AbortSignal): Promise<void> {
    const now = this.clock.now();
    if (now.getTime() < this.notBefore) return;
    try {
      await mkdir(schedule.directory, { recursive: true, mode: 0o700 });
      // One that a wrong clock dated in the future must not put the next off until then.
      const last = (await filesIn(schedule, SCHEDULED)).findLast((file) => file <= nameAt(now));
      this.notBefore = last === undefined ? 0 : timeOf(last) + schedule.everyHours * HOUR_MS;
      if (now.getTime() >= this.notBefore) await this.take(schedule, nameAt(now), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = `The latest backup failed: ${causeOf(error)}`;
      this.notBefore = now.getTime() + RETRY_MS;
      throw error;
    }
  }

  private async take(schedule: BackupSchedule, name: string, signal: AbortSignal): Promise<void> {
    const { directory, keep, withoutHidden } = schedule;
    const remove = (files: string[]) => Promise.all(files.map((file) => rm(join(directory, file))));
    // What a process that was killed left behind.
    await remove(await filesIn(schedule, UNFINISHED));
    const redactions = withoutHidden ? await findHiddenText(this.store, signal) : undefined;
    const { damage } = await saveBackup(this.store, join(directory, name), undefined, { redactions, signal });
    this.problem = damage[0] ? `The latest backup was written, but the store is damaged. ${damage[0].message}` : null;
    await remove((await filesIn(schedule, SCHEDULED)).filter((file) => file <= name).slice(0, -keep));
  }
}

/** Oldest first. */
async function filesIn({ directory }: BackupSchedule, pattern: RegExp): Promise<string[]> {
  return (await readdir(directory)).filter((file) => pattern.test(file)).sort();
}
