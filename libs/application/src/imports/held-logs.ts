import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type CommandContext, idFor } from '#event-store';
import type { WorkPool } from '../work/work-pool';
import type { ImportSettings } from './import-settings';
import type { Allowance, HeldLog, HowToRead, LogPage } from './imports.types';
import { HOLD_MS, logGone, MOST_HELD } from './log-jobs';

/** Most logs are read within this, and their sender need not poll. */
const PATIENCE_MS = 1000;

interface Holding {
  owner: string;
  view: Omit<HeldLog, 'progress'>;
  progress: Float64Array;
  failure?: Error;
}

/** Who sent which log, and how far its reading has come. A log is its sender's alone. */
export class HeldLogs {
  private readonly holdings = new LRUCache<string, Holding>({
    max: MOST_HELD,
    ttl: HOLD_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    private readonly pool: WorkPool,
    private readonly settings: ImportSettings,
  ) {}

  /** It takes `bytes` for good: the caller must not use them again. */
  async add(
    { author, key, request }: CommandContext,
    bytes: Uint8Array,
    { name = 'pasted log', ...how }: HowToRead,
    { mostBytes, mostHeld = MOST_HELD }: Allowance = {},
  ): Promise<HeldLog> {
    // Nothing is stored, so a repeat simply reads the log again under the same id, also after a restart.
    const id = idFor('log', author, key && JSON.stringify([key, request]));
    await this.makeRoom(author, mostHeld, id);
    const { templates } = await this.settings.templates();
    const progress = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    const holding: Holding = { owner: author, view: { id, name, status: 'reading' }, progress };
    const options = { ...how, fileName: name, templates, mostBytes };
    const reading = this.pool
      .onLogs(author, { job: 'read', id, bytes, options, progress }, [bytes])
      .then((summary) => Object.assign(holding.view, { status: 'read', summary }))
      .catch((error: Error) => (holding.failure = error));
    this.holdings.set(id, holding);
    await Promise.race([reading, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
    return this.find(id, author);
  }

  find(id: string, member: string): HeldLog {
    const holding = this.holdings.get(id);
    if (holding?.owner !== member) throw logGone();
    if (holding.failure) throw holding.failure;
    return { ...holding.view, progress: holding.progress[0] ?? 0 };
  }

  page(id: string, member: string, from = 1, limit = 200): Promise<LogPage> {
    return this.pool.onLogs(member, { job: 'page', id: this.find(id, member).id, from, limit });
  }

  async forget(id: string, member: string): Promise<void> {
    await this.pool.onLogs(member, { job: 'forget', id: this.find(id, member).id });
    this.holdings.delete(id);
  }

  /** A member's least recently used logs give way to their next, so that one member cannot push out everyone else's. */
  private async makeRoom(member: string, mostHeld: number, next: string): Promise<void> {
    const own = [...this.holdings.entries()].filter(([id, { owner }]) => owner === member && id !== next);
    for (const [id] of own.slice(mostHeld - 1)) {
      this.holdings.delete(id);
      await this.pool.onLogs(member, { job: 'forget', id });
    }
  }
}
