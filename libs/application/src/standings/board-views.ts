import { type Season, spanOf } from '#community';
import type { CharacterRegister } from '#projections';
import { explainChange, isoTime, isProvisional, type Ladder, type Ranked, type Standing } from '#standings';
import type { BoardEntry, RatingChangeView } from './standings.types';

/**
 * Names are looked up as a board is shown, so a renamed character keeps its record and its old name has none.
 * Factions are as the season left them.
 */
export function boardEntryOf(
  ladder: Ladder,
  { rank, rating, standing }: Ranked,
  register: CharacterRegister,
  season: Season | null,
): BoardEntry {
  const { competitor, wins, losses, draws, streak, bestStreak, peak, endedAt } = standing;
  const isFaction = ladder.subject === 'factions';
  return {
    rank,
    character: isFaction ? null : competitor,
    name: isFaction ? competitor : register.nameOf(competitor),
    faction: isFaction ? competitor : register.factionBefore(competitor, spanOf(season).to),
    rating,
    wins,
    losses,
    draws,
    provisional: isProvisional(standing),
    streak,
    bestStreak,
    peak,
    lastFightAt: isoTime(endedAt),
  };
}

export function changeOf(ladder: Ladder, standing: Standing, register: CharacterRegister): RatingChangeView {
  const isFaction = ladder.subject === 'factions';
  const nameOf = isFaction ? String : register.nameOf;
  return {
    encounter: standing.encounter,
    endedAt: isoTime(standing.endedAt),
    character: isFaction ? null : standing.competitor,
    name: nameOf(standing.competitor),
    ...explainChange(ladder, standing, nameOf),
  };
}
