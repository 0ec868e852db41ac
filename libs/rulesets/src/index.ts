import { Registry } from '#engine';
import { traitChallenge } from './trait-challenge';

export { traitChallenge };

/** Every game that this release knows. An old version stays listed for as long as a stored fight may have pinned it. */
export const registry = new Registry([traitChallenge]);
