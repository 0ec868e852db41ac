import type { Sum } from '#engine';

/** A percentile check in words: "needs 60 or less: dodge 70 − mud 10; rolled 61". */
export function tellCheck(chance: Sum, face: number): string {
  return `needs ${chance.total} or less: ${chance.toString()}; rolled ${face}`;
}
