import type { Place } from '../scene/scene';

/** A reason to think that the right reading may not be among those that were tried. */
export interface Misgiving {
  /** Breaches that share it share its question. */
  readonly id?: string;
  readonly why: string;
  readonly places: readonly Place[];
}

export const because = (why: string, places: readonly Place[] = []): Misgiving => ({ why, places });
