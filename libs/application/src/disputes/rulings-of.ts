import type { FightRuling } from '#disputes';
import type { Encounter } from '#encounters';

export const rulingsOf = (encounter: Encounter | undefined): FightRuling[] =>
  (encounter?.rulings ?? []).map(({ ruling: { id }, author, time, reason, dispute }) => ({
    id,
    author,
    time,
    reason,
    dispute,
  }));
