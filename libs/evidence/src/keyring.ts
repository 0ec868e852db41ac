import { Refusal } from '#refusal';
import { derivedKey, hmacSha256, sha256, type Signer, signerFrom } from './crypto-primitives';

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
  readonly #signer: Signer;
  readonly #derived = new Map<string, Uint8Array>();

  constructor(secret: string) {
    this.#secret = secret;
    this.#signer = signerFrom(this.keyFor('seal'));
    this.publicKey = this.#signer.publicKey;
    this.id = keyIdOf(this.publicKey);
  }

  /** HMAC-SHA-256 in hex, under the key for that use, such as `dice` or `request`. */
  digest(use: string, text: string): string {
    return hmacSha256(this.keyFor(`digest:${use}`), text);
  }

  sign(text: string): string {
    return this.#signer.sign(text);
  }

  private keyFor(use: string): Uint8Array {
    const key = this.#derived.get(use) ?? derivedKey(this.#secret, 'encounter-log', use);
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
