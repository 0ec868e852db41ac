import { canonicalJson } from './canonical';
import { hmacSha256, sha256 } from './crypto-primitives';
import type { Keyring } from './keyring';

/** The promise of a seed. It is public: the seed itself follows from `nonce` only for the holder of `key`. */
export interface DiceCommitment {
  readonly key: string;
  readonly nonce: string;
  readonly commitment: string;
}

/** Everything but the server's seed that decides one die. */
export interface Draw {
  /** The seeds that sides added, in the order in which they were added. */
  readonly sideSeeds: readonly string[];
  /** How many dice the fight has drawn before this one. */
  readonly counter: number;
  readonly action: number;
  readonly purpose: string;
  readonly sides: number;
}

const WORD_RANGE = 2 ** 32;

export const commitmentTo = (seed: string): string => sha256(seed);

export function commitToSeed(keyring: Keyring, nonce: string = crypto.randomUUID()): DiceCommitment {
  return { key: keyring.current.id, nonce, commitment: commitmentTo(keyring.current.digest('dice', nonce)) };
}

/** A live fight asks for its seed at every action. A key's name stands for one key, so the commitment alone decides it. */
const seeds = new WeakMap<DiceCommitment, string>();

export function seedOf(keyring: Keyring, commitment: DiceCommitment): string {
  const key = keyring.get(commitment.key);
  const seed = seeds.get(commitment) ?? key.digest('dice', commitment.nonce);
  seeds.set(commitment, seed);
  return seed;
}

/** A face from 1 to `sides`. A word from the uneven top of the range would favour low faces, so it is passed over. */
export function drawDie(seed: string, { sideSeeds, counter, action, purpose, sides }: Draw): number {
  if (!Number.isInteger(sides) || sides < 1 || sides > WORD_RANGE) throw new RangeError(`No die has ${sides} sides.`);
  const evenRange = WORD_RANGE - (WORD_RANGE % sides);
  for (let attempt = 0; ; attempt += 1) {
    const message = canonicalJson([sideSeeds, counter, action, purpose, sides, attempt]);
    const word = Number.parseInt(hmacSha256(seed, message).slice(0, 8), 16);
    if (word < evenRange) return (word % sides) + 1;
  }
}
