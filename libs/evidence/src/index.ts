export type * from './aggregate';
export { canonicalJson, sha256 } from './canonical';
export * from './chain';
export * from './dice';
export * from './envelope';
export * from './keyring';
export type { Envelope } from './metadata';
export { type Part, type PartDigest, type Path, valueAt, withoutPart } from './parts';
export * from './seal';
