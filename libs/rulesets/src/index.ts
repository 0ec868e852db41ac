import { Registry } from '#engine';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import { imarel } from './imarel';
import { sonder } from './sonder';
import { traitChallenge } from './trait-challenge';
import { earlierVersionsOf } from './versions';

export { fightingLevel, foeJourneys, imarel, sonder, traitChallenge };

const games = [foeJourneys, imarel, sonder, fightingLevel, traitChallenge];

/** Every game that this release knows. An old version stays listed for as long as a stored fight may have pinned it. */
export const registry = new Registry([...games, ...games.flatMap(earlierVersionsOf)]);

export * from './game-files';
