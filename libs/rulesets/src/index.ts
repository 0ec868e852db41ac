import { type Compile, Registry } from '#engine';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import { publishedGame } from './game-files/published';
import { imarel } from './imarel';
import { sonder } from './sonder';
import { traitChallenge } from './trait-challenge';
import { earlierVersionsOf } from './versions';

export { fightingLevel, foeJourneys, imarel, sonder, traitChallenge };

const games = [foeJourneys, imarel, sonder, fightingLevel, traitChallenge];

/** A file cannot pass itself off as a built-in game. */
const carriedGame: Compile = (definition, version) => {
  const game = publishedGame(definition, version);
  return games.some(({ id }) => id === game?.id) ? undefined : game;
};

/**
 * Every game that this release knows, and the rules of any fight that carries its own. An old version stays listed for
 * as long as a stored fight may have pinned it.
 */
export const registry = new Registry([...games, ...games.flatMap(earlierVersionsOf)], carriedGame);

export * from './balance';
export * from './game-files';
