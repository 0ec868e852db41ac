import { setTimeout as delay } from 'node:timers/promises';
import { refuseUnfinishedRestore } from '#backup';
import { DEPLOYMENT_STREAM, deploymentAggregate, type ServerKeyAdopted } from '#community';
import { type EventStore, type Repository, StoreUnavailable } from '#event-store';
import type { Keyring } from '#evidence';
import { BadSettings } from './definitions';
import { saveIfNew, type ServiceKey } from './service-keys';

const RETRY_MS = 500;

/** A node with another SECRET_KEY could neither go on with a fight's dice nor seal it, so it must serve nothing. */
export class ServerKeyCheck {
  private passed = false;

  constructor(
    private readonly store: EventStore,
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly secretKey: ServiceKey,
  ) {}

  requirePassed(): void {
    if (!this.passed) throw new StoreUnavailable('The event store has not answered since this node started.');
  }

  /** False if the store did not answer. Throws if the key is the wrong one, or the store half restored. */
  async attempt(): Promise<boolean> {
    try {
      await refuseUnfinishedRestore(this.store);
      await this.repository.execute(deploymentAggregate, {
        stream: DEPLOYMENT_STREAM,
        author: 'service',
        decide: ({ keyId }) => this.adopt(keyId),
        answer: () => undefined,
      });
      this.passed = true;
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
    }
    return this.passed;
  }

  async keepTrying(signal: AbortSignal): Promise<void> {
    while (!this.passed && !signal.aborted && !(await this.attempt())) await delay(RETRY_MS);
  }

  private adopt(keyId: string | undefined): ServerKeyAdopted[] {
    const { id, publicKey } = this.keyring.current;
    if (keyId === id) return [];
    if (keyId !== undefined && !this.keyring.has(keyId)) {
      const fault = this.secretKey.isNew ? `is not set and ${this.secretKey.file} is missing` : 'is the wrong one';
      throw new BadSettings(
        `SECRET_KEY ${fault}: this store was written with the key whose id is ${keyId}. ` +
          'Set that key or, to move to a new one, list it in OLD_SECRET_KEYS.',
      );
    }
    saveIfNew(this.secretKey);
    return [{ type: 'ServerKeyAdopted', data: { keyId: id, publicKey } }];
  }
}
