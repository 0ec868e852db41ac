import type { Projection } from '#projections';

/** Every read model. Each command is given to them in this order. */
export const PROJECTIONS: readonly Projection[] = [
  // One a line.
];
