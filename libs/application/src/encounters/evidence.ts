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
  Verifier,
  type ViewedFight,
  viewEvents,
} from '#encounters';
import { type EventStore, pagesOf } from '#event-store';
import { ChainChecker, type Keyring } from '#evidence';
import { sharedCall } from '#projections';
import { registry } from '#rulesets';
import type { Clock } from '../clock';
import type { Encounters } from './encounters';
import type { Sweep } from './encounters.types';

const VERIFICATION_LASTS_MS = 5 * 60_000;
const EVENTS_IN_A_SLICE = 200;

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
  ) {}

  events(id: string, asker: Asker, after: number, limit: number): Promise<EventPage> {
    return this.encounters.read(id, asker, async (viewed) =>
      viewEvents(viewed, await this.store.read(streamOfEncounter(id), after < 0 ? { limit } : { after, limit })),
    );
  }

  /** The fight is unlocked once its head is known, so that play goes on during a slow download. */
  async bundle(id: string, asker: Asker, omit: Omissions): Promise<Readable> {
    const viewed = await this.encounters.read(id, asker, (viewed) => viewed);
    return Readable.from(bundleText(this.headerOf(viewed), this.pagesOf(viewed, omit)), { objectMode: false });
  }

  /** What `encounter-log verify` would say of the bundle that this asker can download. */
  async verify(id: string, asker: Asker): Promise<Verification> {
    const viewed = await this.encounters.read(id, asker, (viewed) => viewed);
    const { encounter, viewer, head } = viewed;
    const key = [head.hash, ...encounter.combatants.map((combatant) => viewer.knowsSecretsOf(combatant))].join();
    const pending = this.verified.get(key) ?? this.verifyInSlices(viewed);
    this.verified.set(key, pending, { noUpdateTTL: true });
    return pending.catch((error: unknown) => {
      this.verified.delete(key);
      throw error;
    });
  }

  private async verifyInSlices(viewed: ViewedFight): Promise<Verification> {
    const verifier = new Verifier(this.headerOf(viewed), { registry });
    const endsASlice = ({ revision }: { revision: number }) => (revision + 1) % EVENTS_IN_A_SLICE === 0;
    for await (const page of this.pagesOf(viewed, {})) {
      for (const given of page) {
        if (endsASlice(given)) await setImmediate();
        for (const event of verifier.follow(given)) {
          if (endsASlice(event)) await setImmediate();
          verifier.check(event);
        }
      }
    }
    return verifier.conclude();
  }

  private headerOf(viewed: ViewedFight) {
    return bundleHeader(viewed, this.keyring, this.clock.now().toISOString());
  }

  /** From the store and not from memory: it is what the store holds that is in question. */
  private async *pagesOf(viewed: ViewedFight, omit: Omissions) {
    for await (const page of pagesOf(this.store, streamOfEncounter(viewed.encounter.id), -1, viewed.head.revision)) {
      yield page.map((raw) => bundledEvent(viewed, raw, omit));
      await setImmediate();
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
