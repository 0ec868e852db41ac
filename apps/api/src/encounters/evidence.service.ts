import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import {
  type Asker,
  bundledEvent,
  makeBundle,
  type Omissions,
  type Reading,
  streamOfEncounter,
  verifying,
} from '#encounters';
import type { EventStore } from '#event-store';
import { ChainChecker, Keyring, type PortableEvent } from '#evidence';
import { pagesOf } from '#journal';
import { sharedCall } from '#projections';
import { registry } from '#rulesets';
import { Clock } from '../clock';
import { EVENT_STORE } from '../tokens';
import { Encounters } from './encounters.service';
import type { Bundle, Sweep, Verification } from './encounters.types';

const VERIFICATION_LASTS_MS = 5 * 60_000;
const STEPS_IN_A_SLICE = 200;

async function inSlices<Result>(work: Generator<undefined, Result>): Promise<Result> {
  for (let steps = 1; ; steps += 1) {
    const step = work.next();
    if (step.done) return step.value;
    if (steps % STEPS_IN_A_SLICE === 0) await setImmediate();
  }
}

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

  bundle(id: string, asker: Asker, omit: Omissions): Promise<Bundle> {
    return this.encounters.read(id, asker, (reading) => this.bundleOf(reading, omit));
  }

  /** What `encounter-log verify` would say of the bundle that this asker can download. */
  async verify(id: string, asker: Asker): Promise<Verification> {
    // Handed out in a wrapper, so that the fight is unlocked, and play goes on, while its bundle is being verified.
    const { pending } = await this.encounters.read(id, asker, async (reading) => {
      const { encounter, viewer, head } = reading;
      const key = [head.hash, ...encounter.combatants.map((combatant) => viewer.knowsSecretsOf(combatant))].join();
      const known = this.verified.get(key);
      if (known) return { pending: known };
      const started = inSlices(verifying(await this.bundleOf(reading, {}), { registry }));
      this.verified.set(key, started);
      return { pending: started };
    });
    return pending;
  }

  /** From the store and not from memory: it is what the store holds that is in question. */
  private async bundleOf(reading: Reading, omit: Omissions): Promise<Bundle> {
    const events: PortableEvent[] = [];
    for await (const page of pagesOf(this.store, streamOfEncounter(reading.encounter.id), -1, reading.head.revision)) {
      for (const raw of page) events.push(bundledEvent(reading, raw, omit));
      await setImmediate();
    }
    return makeBundle(reading, events, this.keyring, this.clock.now().toISOString());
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
