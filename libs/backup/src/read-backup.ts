import { checkAppend } from '#event-store';
import { backedUpEvent, type BackedUpEvent, BACKUP_VERSION, BadBackup, header, type Progress, trailer } from './format';
import { linesOf } from './lines';
import { type Summary, Tally } from './tally';

export interface BackupSummary extends Summary {
  readonly createdAt: string;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a backup through once. What it yields can be trusted only when it has come to the end without throwing. */
export class BackupReader {
  createdAt: string | undefined;
  private end: { events: number; sha256: string } | undefined;
  private lineNumber = 0;

  constructor(private readonly path: string) {}

  async *pages(): AsyncGenerator<BackedUpEvent[]> {
    for await (const lines of linesOf(this.path)) {
      yield lines.map((text) => this.take(text)).filter((event) => event !== undefined);
    }
  }

  /** Throws unless the events that were read are exactly those that were written. */
  confirm(summary: Summary): BackupSummary {
    if (this.createdAt === undefined) throw new BadBackup('The backup is empty.');
    if (!this.end) throw new BadBackup('The backup is cut short. Copy it again.');
    if (this.end.events !== summary.events || this.end.sha256 !== summary.sha256) {
      throw new BadBackup('The backup has been changed since it was made: its events do not match its digest.');
    }
    return { ...summary, createdAt: this.createdAt };
  }

  private take(text: string): BackedUpEvent | undefined {
    this.lineNumber += 1;
    if (text.trim() === '') return undefined;
    if (this.end) throw new BadBackup(`Line ${this.lineNumber} comes after the end of the backup.`);
    const value = parse(text);
    if (this.createdAt === undefined) return void this.takeHeader(value);

    const event = backedUpEvent.safeParse(value).data;
    if (event) return this.storable(event);
    this.end = trailer.safeParse(value).data?.end;
    if (!this.end) throw new BadBackup(`Line ${this.lineNumber} of the backup is damaged or cut short.`);
    return undefined;
  }

  private takeHeader(value: unknown): void {
    const first = header.safeParse(value).data;
    if (!first) throw new BadBackup('That is not a file made by `encounter-log backup`.');
    if (first.version !== BACKUP_VERSION) {
      throw new BadBackup(`The backup has version ${first.version}, which needs a newer encounter-log.`);
    }
    this.createdAt = first.createdAt;
  }

  private storable(event: BackedUpEvent): BackedUpEvent {
    try {
      checkAppend(event.stream, event.revision - 1, [event]);
      return event;
    } catch (error) {
      throw new BadBackup(`Line ${this.lineNumber} of the backup cannot be stored. ${(error as Error).message}`);
    }
  }
}

/** Checks that a backup is whole, and every chain in it. Throws `BadBackup`; broken chains are in the summary. */
export async function checkBackup(path: string, progress?: Progress): Promise<BackupSummary> {
  const reader = new BackupReader(path);
  const tally = new Tally();
  for await (const page of reader.pages()) {
    for (const event of page) tally.add(event);
    progress?.('Checking the backup', tally.events);
  }
  return reader.confirm(tally.summary());
}
