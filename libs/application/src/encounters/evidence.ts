import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Asker } from '#access';
import {
  bundledEvent,
  bundleHeader,
  bundleText,
  type EventPage,
  type Omissions,
  streamOfEncounter,
  type Verification,
  type ViewedFight,
  viewEvents,
} from '#encounters';
import { type EventStore, inTurns, pagesOf } from '#event-store';
import { ChainChecker, type Keyring } from '#evidence';
import { sharedCall } from '#projections';
import type { Clock } from '../clock';
import { callerOf } from '../work/fight-work';
import { JOBS } from '../work/jobs';
import { packing } from '../work/parcels';
import type { WorkPool } from '../work/work-pool';
import type { Encounters } from './encounters';
import type { Sweep } from './encounters.types';

const VERIFICATION_LASTS_MS = 5 * 60_000;
const EVENTS_IN_A_SLICE = 100;
/** So few are verified at once, and not in the pool. */
const FEW_EVENTS = 200;

export class Evidence {
  /** Verifying judges a whole fight again, and every visitor to a public fight's page asks for it. */
  private readonly verified = new LRUCache<string, Promise<Verification>>({ max: 1_000, ttl: VERIFICATION_LASTS_MS });

  /** Staff who ask at the same time share one pass over the store. */
  readonly sweep = sharedCall(() => this.checkEveryChain());

  constructor(
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
    private readonly store: EventStore,
    private readonly pool: WorkPool,
  ) {}

  events(id: string, asker: Asker, after: number, limit: number): Promise<EventPage> {
    return this.encounters.read(id, asker, async (viewed) =>
      viewEvents(viewed, await this.store.read(streamOfEncounter(id), after < 0 ? { limit } : { after, limit })),
    );
  }

  /** The fight is unlocked once its head is known, so that play goes on during a slow download. */
  async bundle(id: string, asker: Asker, omit: Omissions): Promise<Readable> {
    const viewed = await this.encounters.view(id, asker);
    return Readable.from(bundleText(this.headerOf(viewed), this.pagesOf(viewed, omit)), { objectMode: false });
  }

  /** What `encounter-log verify` would say of the bundle that this asker can download. */
  async verify(id: string, asker: Asker): Promise<Verification> {
    const viewed = await this.encounters.view(id, asker);
    const { encounter, viewer, head } = viewed;
    const key = [head.hash, ...encounter.combatants.map((combatant) => viewer.knowsSecretsOf(combatant))].join();
    const pending = this.verified.get(key) ?? this.verification(viewed);
    this.verified.set(key, pending, { noUpdateTTL: true });
    return pending.catch((error: unknown) => {
      this.verified.delete(key);
      throw error;
    });
  }

  private verification(viewed: ViewedFight): Promise<Verification> {
    const gather = async () => {
      const events = [];
      for await (const page of this.pagesOf(viewed, {})) events.push(...(await inTurns(packing(page))));
      return { header: this.headerOf(viewed), events };
    };
    if (viewed.head.revision < FEW_EVENTS) return gather().then(JOBS.verification);
    return this.pool.run(callerOf(viewed.viewer.asker), 'verification', gather);
  }

  private headerOf(viewed: ViewedFight) {
    return bundleHeader(viewed, this.keyring, this.clock.now().toISOString());
  }

  /** From the store and not from memory: it is what the store holds that is in question. */
  private async *pagesOf(viewed: ViewedFight, omit: Omissions) {
    for await (const page of pagesOf(this.store, streamOfEncounter(viewed.encounter.id), -1, viewed.head.revision)) {
      for (let from = 0; from < page.length; from += EVENTS_IN_A_SLICE) {
        yield page.slice(from, from + EVENTS_IN_A_SLICE).map((raw) => bundledEvent(viewed, raw, omit));
        await setImmediate();
      }
    }
  }

  private async checkEveryChain(): Promise<Sweep> {
    const checker = new ChainChecker();
    for await (const page of this.store.scan()) {
      for (const event of page) checker.check(event);
      await setImmediate();
    }
    const damage = checker.damage.map(({ stream, revision, reason }) => ({ stream, revision, reason }));
    return { streams: checker.streams, events: checker.events, damage };
  }
}
