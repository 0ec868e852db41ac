import type * as primitives from './crypto-primitives';

export type CryptoPrimitives = typeof primitives;

export * from './aggregate';
export { canonicalJson } from './canonical';
export * from './chain';
export { sha256 } from './crypto-primitives';
export * from './dice';
export * from './envelope';
export * from './keyring';
export type { Envelope } from './metadata';
export { attachPart, type LeftOut, type Part, type PartDigest, type Path, valueAt, withoutPart } from './parts';
export * from './seal';
