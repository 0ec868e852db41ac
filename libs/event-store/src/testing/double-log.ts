import { randomUUID } from 'node:crypto';

export interface Proposal {
  id: string;
  type: string;
  data: Uint8Array;
  metadata: Uint8Array;
}

export interface LogRecord extends Proposal {
  stream: string;
  revision: number;
  position: bigint;
}

const RECORD_OVERHEAD = 97;

/** The double's log: byte offsets for positions, the server's idempotency rules, and system records in between. */
export class DoubleLog {
  readonly records: LogRecord[] = [];
  readonly listeners = new Set<() => void>();
  private readonly streams = new Map<string, LogRecord[]>();
  private nextPosition = 185n;
  private appends = 0;

  constructor() {
    this.writeSystemRecord('$$$scavenges');
  }

  stream(name: string): LogRecord[] {
    return this.streams.get(name) ?? [];
  }

  /** The last record of the append, or nothing for a wrong expected version. Only ids are compared. */
  append(stream: string, expected: number, proposals: Proposal[]): LogRecord | undefined {
    const existing = this.stream(stream);
    if (expected !== existing.length - 1) {
      const repeat = proposals.every(({ id }, index) => existing[expected + 1 + index]?.id === id);
      return repeat ? existing[expected + proposals.length] : undefined;
    }
    const last = proposals.map((proposal) => this.write(stream, proposal)).at(-1);
    if (++this.appends % 7 === 0) this.writeSystemRecord(`$$${stream}`);
    this.announce();
    return last;
  }

  writeSystemRecord(stream: string, type = '$metadata'): void {
    this.write(stream, { id: randomUUID(), type, data: Buffer.from('{}'), metadata: Buffer.alloc(0) });
    this.announce();
  }

  private write(stream: string, proposal: Proposal): LogRecord {
    const existing = this.stream(stream);
    const record = { ...proposal, stream, revision: existing.length, position: this.nextPosition };
    this.nextPosition += BigInt(RECORD_OVERHEAD + proposal.data.length + proposal.metadata.length);
    existing.push(record);
    this.streams.set(stream, existing);
    this.records.push(record);
    return record;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
