import { isData, z } from '#engine';
import { ChainReader, DamagedEvent, readPortable, valueAt } from '#evidence';
import type { RecordedEvent } from '../events/catalogue';
import { demand, Failure } from './failure';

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
  /** The combatants whose secrets have been left out. */
  readonly withheld = new Set<string>();
  textsLeftOut = 0;
  private readonly chain = new ChainReader();

  constructor(private readonly stream: string) {}

  get head() {
    return this.chain.head;
  }

  /** Gives the command that this event closes, if it closes one. An abandoned command's events go no further. */
  accept(given: unknown): RecordedEvent[] {
    const revision = this.head.revision + 1;
    const parsed = portableEvent.safeParse(given);
    demand(parsed.success, { revision }, 'it does not have the shape of an event');
    demand(parsed.data.revision === revision, { revision }, `event ${parsed.data.revision} stands in its place`);
    try {
      const whole = (this.chain.accept(readPortable(this.stream, parsed.data)) ?? []) as RecordedEvent[];
      for (const event of whole) this.noteOmissions(event);
      return whole;
    } catch (error) {
      throw error instanceof DamagedEvent ? new Failure(revision, error.reason) : error;
    }
  }

  private noteOmissions(event: RecordedEvent): void {
    for (const { path } of event.envelope.digests ?? []) {
      if (valueAt(event.data, path) !== undefined) continue;
      const holder = valueAt(event.data, path.slice(0, -1));
      if (path.at(-1) === 'secrets' && isData(holder)) this.withheld.add(String(holder.id ?? holder.combatant));
      else this.textsLeftOut += 1;
    }
  }
}
