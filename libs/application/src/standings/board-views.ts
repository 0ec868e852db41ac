import type { CharacterRegister } from '#projections';
import { explainChange, isoTime, isProvisional, type Ladder, type Ranked, type Standing } from '#standings';
import type { BoardEntry, RatingChangeView } from './standings.types';

/** Names are looked up as a board is shown, so a renamed character keeps its record and its old name has none. */
export function boardEntryOf(
  ladder: Ladder,
  { rank, rating, standing }: Ranked,
  register: CharacterRegister,
): BoardEntry {
  const { competitor, wins, losses, draws, streak, bestStreak, peak, endedAt } = standing;
  const isFaction = ladder.subject === 'factions';
  const { name = competitor, faction = null } = isFaction ? { faction: competitor } : (register.find(competitor) ?? {});
  return {
    rank,
    character: isFaction ? null : competitor,
    name,
    faction,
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
