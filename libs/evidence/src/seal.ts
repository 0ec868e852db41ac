import { createPublicKey, verify } from 'node:crypto';
import { canonicalJson } from './canonical';
import { keyIdOf, type ServerKey } from './keyring';

export interface Seal {
  readonly key: string;
  readonly publicKey: string;
  readonly signature: string;
}

/** What a seal vouches for. `purpose` keeps a signature made for one use from passing for another. */
export interface Statement {
  readonly purpose: string;
  readonly [field: string]: unknown;
}

export function seal(key: ServerKey, statement: Statement): Seal {
  return { key: key.id, publicKey: key.publicKey, signature: key.sign(canonicalJson(statement)) };
}

/** Whether the key that the seal names signed this. Whether that key is the community's is for the caller to ask. */
export function sealHolds({ key, publicKey, signature }: Seal, statement: Statement): boolean {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature) || key !== keyIdOf(publicKey)) {
    return false;
  }
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const verifier = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  return verify(null, Buffer.from(canonicalJson(statement)), verifier, Buffer.from(signature, 'hex'));
}
