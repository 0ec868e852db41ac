import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { Keyring, ServerKey } from '#evidence';

/** Whoever has a webhook's URL can post to the channel, so neither the store nor a backup holds it in the clear. */
export interface LockedUrl {
  readonly key: string;
  readonly nonce: string;
  readonly text: string;
  readonly tag: string;
}

const cipherKeyOf = (key: ServerKey) => Buffer.from(key.digest('webhook', 'url'), 'hex');

export function lockUrl(url: string, { current }: Keyring): LockedUrl {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', cipherKeyOf(current), nonce);
  const text = cipher.update(url, 'utf8', 'hex') + cipher.final('hex');
  return { key: current.id, nonce: nonce.toString('hex'), text, tag: cipher.getAuthTag().toString('hex') };
}

export function unlockUrl({ key, nonce, text, tag }: LockedUrl, keyring: Keyring): string {
  const decipher = createDecipheriv('aes-256-gcm', cipherKeyOf(keyring.get(key)), Buffer.from(nonce, 'hex'));
  decipher.setAuthTag(Buffer.from(tag, 'hex'));
  return decipher.update(text, 'hex', 'utf8') + decipher.final('utf8');
}
