import { announcements, characters, disputeQueue, fights, type Projection, trackers } from '#projections';

/** Every read model. Each command is given to them in this order. */
export const PROJECTIONS: readonly Projection[] = [
  // One a line.
  trackers,
  disputeQueue,
  announcements,
  characters,
  fights,
];
