/** Set well above real use, so that only a mistake or an abuse meets them. */
export const LIMITS = {
  combatants: 100,
  /** Of one action. */
  assumptions: 10,
  /** Past this a fight takes only what closes it, so that filling it up cannot stave off a result. */
  actions: 20_000,
  postCharacters: 8_000,
  nameCharacters: 100,
  /** Of one of a community's tables. */
  tableEntries: 2_000,
  /** What a Second Life script can receive in one HTTP response. */
  chatLineBytes: 2_048,
} as const;
