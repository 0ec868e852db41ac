import { type ChainEvent, DamagedEvent, EMPTY_HEAD, type Head, type RawEvent, readEvent } from './envelope';

/** Throws `DamagedEvent` unless `event` comes straight after `head`. */
export function checkLink(head: Head, { stream, revision, envelope }: ChainEvent): void {
  if (revision !== head.revision + 1) {
    throw new DamagedEvent(stream, head.revision + 1, `event ${revision} stands in its place`);
  }
  if (envelope.previous !== head.hash) {
    throw new DamagedEvent(stream, revision, 'it does not chain to the event before it');
  }
}

/** Follows one stream from its start, checking each link, and gathers its events into whole commands. */
export class ChainReader {
  head = EMPTY_HEAD;
  private open: ChainEvent[] = [];

  /** Gives a command's events when `event` closes it. A command that another one interrupts was abandoned. */
  accept(event: ChainEvent): ChainEvent[] | undefined {
    checkLink(this.head, event);
    const { index, command, closes } = event.envelope;
    if (index === 0) this.open = [];
    else if (index !== this.open.length || command !== this.open[0]?.envelope.command) {
      throw new DamagedEvent(event.stream, event.revision, 'it continues a command that was not begun');
    }
    this.head = { revision: event.revision, hash: event.hash };
    this.open.push(event);
    if (!closes) return undefined;
    const whole = this.open;
    this.open = [];
    return whole;
  }
}

/** Checks the chains of any number of interleaved streams, keeping only the head of each. */
export class ChainChecker {
  private readonly heads = new Map<string, Head>();
  private readonly broken = new Map<string, DamagedEvent>();
  events = 0;

  /** Gives the damage if this is the first bad event of its stream. The rest of that stream is passed over. */
  check(raw: RawEvent): DamagedEvent | undefined {
    this.events += 1;
    if (this.broken.has(raw.stream)) return undefined;
    try {
      const event = readEvent(raw);
      checkLink(this.heads.get(raw.stream) ?? EMPTY_HEAD, event);
      this.heads.set(raw.stream, { revision: event.revision, hash: event.hash });
      return undefined;
    } catch (error) {
      const damage = DamagedEvent.from(error, raw);
      this.heads.delete(raw.stream);
      this.broken.set(raw.stream, damage);
      return damage;
    }
  }

  get streams(): number {
    return this.heads.size + this.broken.size;
  }

  get damage(): DamagedEvent[] {
    return [...this.broken.values()];
  }
}
