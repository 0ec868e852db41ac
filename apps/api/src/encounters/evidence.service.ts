import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import {
  type Asker,
  bundledEvent,
  bundleHeader,
  bundleText,
  type Omissions,
  type Reading,
  streamOfEncounter,
  Verifier,
} from '#encounters';
import { type EventStore, pagesOf } from '#event-store';
import { ChainChecker, Keyring } from '#evidence';
import { sharedCall } from '#projections';
import { registry } from '#rulesets';
import { Clock } from '../clock';
import { EVENT_STORE } from '../tokens';
import { Encounters } from './encounters.service';
import type { Sweep, Verification } from './encounters.types';

const VERIFICATION_LASTS_MS = 5 * 60_000;
const EVENTS_IN_A_SLICE = 200;

@Injectable()
export class Evidence {
  /** Verifying judges a whole fight again, and every visitor to a public fight's page asks for it. */
  private readonly verified = new LRUCache<string, Promise<Verification>>({ max: 1_000, ttl: VERIFICATION_LASTS_MS });

  /** Staff who ask at the same time share one pass over the store. */
  readonly sweep = sharedCall(() => this.checkEveryChain());

  constructor(
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
    @Inject(EVENT_STORE) private readonly store: EventStore,
  ) {}

  /** The fight is unlocked once its head is known, so that play goes on during a slow download. */
  async bundle(id: string, asker: Asker, omit: Omissions): Promise<Readable> {
    const reading = await this.encounters.read(id, asker, (reading) => reading);
    return Readable.from(bundleText(this.headerOf(reading), this.pagesOf(reading, omit)), { objectMode: false });
  }

  /** What `encounter-log verify` would say of the bundle that this asker can download. */
  async verify(id: string, asker: Asker): Promise<Verification> {
    const reading = await this.encounters.read(id, asker, (reading) => reading);
    const { encounter, viewer, head } = reading;
    const key = [head.hash, ...encounter.combatants.map((combatant) => viewer.knowsSecretsOf(combatant))].join();
    const pending = this.verified.get(key) ?? this.verifyInSlices(reading);
    this.verified.set(key, pending, { noUpdateTTL: true });
    return pending.catch((error: unknown) => {
      this.verified.delete(key);
      throw error;
    });
  }

  private async verifyInSlices(reading: Reading): Promise<Verification> {
    const verifier = new Verifier(this.headerOf(reading), { registry });
    const endsASlice = ({ revision }: { revision: number }) => (revision + 1) % EVENTS_IN_A_SLICE === 0;
    for await (const page of this.pagesOf(reading, {})) {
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

  private headerOf(reading: Reading) {
    return bundleHeader(reading, this.keyring, this.clock.now().toISOString());
  }

  /** From the store and not from memory: it is what the store holds that is in question. */
  private async *pagesOf(reading: Reading, omit: Omissions) {
    for await (const page of pagesOf(this.store, streamOfEncounter(reading.encounter.id), -1, reading.head.revision)) {
      yield page.map((raw) => bundledEvent(reading, raw, omit));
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
