import { randomBytes } from 'node:crypto';
import { type Keyring, type ServerKey, sha256, UnknownKey } from '#evidence';
import type { SecretRecord } from './events';

/** A key, an invitation or the joining link. */
export type SecretKind = 'elk' | 'eli' | 'elj';

/**
 * A new key or invitation token. Only its hash is stored, yet a repeated request must get the same answer, so it is
 * derived from SECRET_KEY, a stored nonce and the request's Idempotency-Key. Without one it can never be had again.
 */
export class Secret {
  private readonly seed: string;

  constructor(
    private readonly keyring: Keyring,
    private readonly prefix: SecretKind,
    idempotencyKey: string | undefined,
  ) {
    this.seed = idempotencyKey ?? randomBytes(32).toString('hex');
  }

  mint(): SecretRecord {
    const nonce = randomBytes(16).toString('hex');
    return { nonce, hash: sha256(this.derive(this.keyring.current, nonce)) };
  }

  reveal({ nonce, hash }: SecretRecord): string {
    const secret = this.keyring.all.map((key) => this.derive(key, nonce)).find((text) => sha256(text) === hash);
    if (secret === undefined) throw new UnknownKey('that made this secret');
    return secret;
  }

  private derive(key: ServerKey, nonce: string): string {
    return `${this.prefix}_${key.digest('member-secret', `${nonce}:${this.seed}`).slice(0, 48)}`;
  }
}
