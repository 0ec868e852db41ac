import { canonicalJson } from './canonical';
import { signatureHolds } from './crypto-primitives';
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
  return signatureHolds(publicKey, canonicalJson(statement), signature);
}
