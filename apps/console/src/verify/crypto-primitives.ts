import { ed25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 as SHA256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { CryptoPrimitives } from '#evidence';

// The browser's twin of the evidence library's file of this name. Web Crypto will not do: it is asynchronous, and is
// missing on plain HTTP.

export const sha256: CryptoPrimitives['sha256'] = (text) => bytesToHex(SHA256(utf8ToBytes(text)));

export const hmacSha256: CryptoPrimitives['hmacSha256'] = (key, text) =>
  bytesToHex(hmac(SHA256, typeof key === 'string' ? utf8ToBytes(key) : key, utf8ToBytes(text)));

export const derivedKey: CryptoPrimitives['derivedKey'] = (secret, salt, use) =>
  hkdf(SHA256, utf8ToBytes(secret), utf8ToBytes(salt), utf8ToBytes(use), 32);

export const signerFrom: CryptoPrimitives['signerFrom'] = (privateKey) => ({
  publicKey: bytesToHex(ed25519.getPublicKey(privateKey)),
  sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), privateKey)),
});

/** By RFC 8032, and not the library's laxer default. */
export const signatureHolds: CryptoPrimitives['signatureHolds'] = (publicKey, text, signature) =>
  ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(publicKey), { zip215: false });
