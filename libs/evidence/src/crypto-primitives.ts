import { createHmac, createPrivateKey, createPublicKey, hash, hkdfSync, sign, verify } from 'node:crypto';

// All that the evidence needs of node:crypto. The console's build puts a twin in its place, and so verifies a bundle
// with the same code. Text is UTF-8; digests, public keys and signatures are lower-case hex.

/** What precedes the 32 bytes of an Ed25519 private key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export interface Signer {
  /** The 32 bytes of the Ed25519 public key. */
  readonly publicKey: string;
  sign(text: string): string;
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

export function hmacSha256(key: string | Uint8Array, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex');
}

/** 32 bytes, by HKDF with SHA-256. */
export function derivedKey(secret: string, salt: string, use: string): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secret, salt, use, 32));
}

export function signerFrom(privateKey: Uint8Array): Signer {
  const key = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, privateKey]), format: 'der', type: 'pkcs8' });
  return {
    publicKey: createPublicKey(key).export({ format: 'der', type: 'spki' }).toString('hex').slice(-64),
    sign: (text) => sign(null, Buffer.from(text), key).toString('hex'),
  };
}

export function signatureHolds(publicKey: string, text: string, signature: string): boolean {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  return verify(null, Buffer.from(text), key, Buffer.from(signature, 'hex'));
}
