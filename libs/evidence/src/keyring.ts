import { createHmac, createPrivateKey, createPublicKey, hkdfSync, type KeyObject, sign } from 'node:crypto';
import { Refusal } from '#refusal';
import { sha256 } from './canonical';

/** What precedes the 32 bytes of an Ed25519 private key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

/** A key's name is public. It comes from the public key, so a bundle cannot give the name to another key. */
export function keyIdOf(publicKey: string): string {
  return sha256(publicKey).slice(0, 16);
}

/** Everything that one SECRET_KEY gives. Each use has a key of its own, so none reveals another. */
export class ServerKey {
  readonly id: string;
  /** The 32 bytes of the Ed25519 public key, in hex. */
  readonly publicKey: string;
  readonly #secret: string;
  readonly #signing: KeyObject;
  readonly #derived = new Map<string, Buffer>();

  constructor(secret: string) {
    this.#secret = secret;
    const der = Buffer.concat([PKCS8_PREFIX, this.keyFor('seal')]);
    this.#signing = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
    this.publicKey = createPublicKey(this.#signing).export({ format: 'der', type: 'spki' }).toString('hex').slice(-64);
    this.id = keyIdOf(this.publicKey);
  }

  /** HMAC-SHA-256 in hex, under the key for that use, such as `dice` or `request`. */
  digest(use: string, text: string): string {
    return createHmac('sha256', this.keyFor(`digest:${use}`))
      .update(text)
      .digest('hex');
  }

  sign(text: string): string {
    return sign(null, Buffer.from(text), this.#signing).toString('hex');
  }

  private keyFor(use: string): Buffer {
    const key = this.#derived.get(use) ?? Buffer.from(hkdfSync('sha256', this.#secret, 'encounter-log', use, 32));
    this.#derived.set(use, key);
    return key;
  }
}

export class UnknownKey extends Refusal {
  constructor(readonly keyId: string) {
    super('damaged', `This needs the server key ${keyId}, which is neither SECRET_KEY nor one of the older keys.`);
  }
}

/** New seeds and seals use the current key. Older keys serve the fights that were opened under them. */
export class Keyring {
  readonly current: ServerKey;
  readonly all: readonly ServerKey[];

  constructor(secret: string, olderSecrets: readonly string[] = []) {
    this.current = new ServerKey(secret);
    this.all = [this.current, ...olderSecrets.map((older) => new ServerKey(older))];
  }

  has(id: string): boolean {
    return this.all.some((key) => key.id === id);
  }

  get(id: string): ServerKey {
    const key = this.all.find((candidate) => candidate.id === id);
    if (!key) throw new UnknownKey(id);
    return key;
  }
}
