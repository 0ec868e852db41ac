import { Registry } from '#engine';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import { imarel } from './imarel';
import { sonder } from './sonder';
import { traitChallenge } from './trait-challenge';

export { fightingLevel, foeJourneys, imarel, sonder, traitChallenge };

/** Every game that this release knows. An old version stays listed for as long as a stored fight may have pinned it. */
export const registry = new Registry([foeJourneys, imarel, sonder, fightingLevel, traitChallenge]);
