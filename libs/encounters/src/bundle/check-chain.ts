import { isData, z } from '#engine';
import { ChainReader, DamagedEvent, readPortable, valueAt } from '#evidence';
import type { RecordedEvent } from '../events/catalogue';
import { demand, Failure, type Work } from './failure';

const path = z.array(z.union([z.string(), z.int()]));

const portableEvent = z.strictObject({
  revision: z.int(),
  type: z.string(),
  data: z.custom<object>(isData),
  envelope: z.looseObject({
    format: z.int(),
    author: z.string(),
    time: z.string(),
    command: z.string(),
    index: z.int(),
    closes: z.boolean(),
    previous: z.string(),
    digests: z.array(z.looseObject({ path, digest: z.string() })).optional(),
  }),
  parts: z.array(z.strictObject({ salt: z.string(), value: z.unknown() }).nullable()),
  hash: z.string(),
});

/** Follows a bundle's chain as far as it is sound. */
export class ChainCheck {
  /** The events of whole commands. An abandoned command's are checked, and go no further. */
  readonly events: RecordedEvent[] = [];
  /** The combatants whose secrets have been left out. */
  readonly withheld = new Set<string>();
  textsLeftOut = 0;
  private readonly chain = new ChainReader();

  get head() {
    return this.chain.head;
  }

  *run(stream: string, given: readonly unknown[]): Work {
    for (const [revision, each] of given.entries()) {
      yield;
      const parsed = portableEvent.safeParse(each);
      demand(parsed.success, { revision }, 'it does not have the shape of an event');
      demand(parsed.data.revision === revision, { revision }, `event ${parsed.data.revision} stands in its place`);
      try {
        const whole = this.chain.accept(readPortable(stream, parsed.data)) ?? [];
        for (const event of whole) this.take(event as RecordedEvent);
      } catch (error) {
        throw error instanceof DamagedEvent ? new Failure(revision, error.reason) : error;
      }
    }
  }

  private take(event: RecordedEvent): void {
    this.events.push(event);
    for (const { path } of event.envelope.digests ?? []) {
      if (valueAt(event.data, path) !== undefined) continue;
      const holder = valueAt(event.data, path.slice(0, -1));
      if (path.at(-1) === 'secrets' && isData(holder)) this.withheld.add(String(holder.id ?? holder.combatant));
      else this.textsLeftOut += 1;
    }
  }
}
