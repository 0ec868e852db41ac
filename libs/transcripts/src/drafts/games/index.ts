import { entryOf, type Ruleset } from '#engine';
import { anyGame } from './any-game';
import { fightingLevel } from './fighting-level';
import { foeJourneys } from './foe-journeys';
import type { GameReader } from './game-reader';
import { imarel } from './imarel';
import { sonder } from './sonder';
import { traitChallenge } from './trait-challenge';

const GAME_READERS: Record<string, GameReader> = {
  'fighting-level': fightingLevel,
  'foe-journeys': foeJourneys,
  imarel,
  sonder,
  'trait-challenge': traitChallenge,
};

export const gameReaderFor = (ruleset: Ruleset): GameReader => entryOf(GAME_READERS, ruleset.id) ?? anyGame(ruleset);
