export interface Fingerprint {
  readonly characters: readonly string[];
  /** Every face that was rolled, in order, or as many as `noteFaces` keeps. */
  readonly faces: readonly number[];
  /** When it was played, if whoever entered it said so. */
  readonly statedTime: number | null;
}

/** Fewer dice than this come out the same by chance too often. */
const FEWEST_TELLING_DICE = 4;
const STRETCH = 8;

/**
 * Two records that share a signature are likely the same fight. A long fight signs its first dice and its last
 * apart, so that a second copy is caught although it has a typing slip or lacks one end.
 */
export function signaturesOf({ characters, faces, statedTime }: Fingerprint): string[] {
  const cast = [...characters].sort().join();
  if (faces.length < FEWEST_TELLING_DICE) {
    return statedTime === null ? [] : [`${cast} at ${statedTime} ${faces.join()}`];
  }
  if (faces.length < 2 * STRETCH) return [`${cast} all ${faces.join()}`];
  return [`${cast} first ${faces.slice(0, STRETCH).join()}`, `${cast} last ${faces.slice(-STRETCH).join()}`];
}

/** Adds faces to a fight's list, keeping only those that a signature can use. */
export function noteFaces(kept: number[], faces: readonly number[]): void {
  kept.push(...faces);
  if (kept.length > 2 * STRETCH) kept.splice(STRETCH, kept.length - 2 * STRETCH);
}
