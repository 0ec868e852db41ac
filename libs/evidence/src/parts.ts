import { canonicalJson } from './canonical';
import { sha256 } from './crypto-primitives';

/** The way to a property inside an event's data, such as `['combatant', 'sheet', 'negatives']`. */
export type Path = readonly (string | number)[];

/** What the chain covers in place of a secret or a piece of free text. */
export interface PartDigest {
  readonly path: Path;
  readonly digest: string;
}

/** The value behind a digest. Without the salt, a short secret could be found by trying every candidate. */
export interface Part {
  readonly salt: string;
  readonly value: unknown;
}

/** What a store holds where a part was left out for good, if its reader needs its shape. No digest vouches for it. */
export interface StandIn {
  readonly standIn: unknown;
}

export interface LeftOut extends Partial<StandIn> {
  readonly path: Path;
}

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

export function digestOfPart({ salt, value }: Part): string {
  return sha256(`{"salt":${JSON.stringify(salt)},"value":${canonicalJson(value)}}`);
}

export function valueAt(data: unknown, path: Path): unknown {
  let value = data;
  for (const key of path) value = isContainer(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}

/** A copy of `data` that lacks the property at `path`, and shares everything else with it. */
export function withoutPart(data: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return undefined;
  if (!isContainer(data) || !Object.hasOwn(data, key)) return data;
  const inner = withoutPart(data[key], rest);
  return Array.isArray(data) ? (data as unknown[]).with(Number(key), inner) : { ...data, [key]: inner };
}

/** Takes the values at `paths` out of `data`, which is left as it was. A path that leads to nothing is passed over. */
export function detachParts(data: unknown, paths: readonly Path[]) {
  const digests: PartDigest[] = [];
  const parts: Part[] = [];
  let covered = data;
  for (const path of paths) {
    const value = valueAt(covered, path);
    if (value === undefined) continue;
    const part = { salt: crypto.randomUUID(), value };
    parts.push(part);
    digests.push({ digest: digestOfPart(part), path });
    covered = withoutPart(covered, path);
  }
  return { covered, digests, parts };
}

/** Puts a detached value back, in place. */
export function attachPart(data: unknown, path: Path, value: unknown): void {
  const parent = valueAt(data, path.slice(0, -1));
  const key = path.at(-1);
  if (!isContainer(parent) || key === undefined || key === '__proto__') {
    throw new TypeError(`the data has no place ${JSON.stringify(path)}`);
  }
  parent[key] = value;
}
