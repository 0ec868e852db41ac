/** The newest format that this release reads. What a file in a released format means never changes. */
export const GAME_FORMAT = 1;

/** Set well above any one-page rulebook. They bound the work that one action can cause. */
export const GAME_LIMITS = {
  characters: 100_000,
  /** Of each kind: actions, statuses, parts of a sheet, entries of a list. */
  names: 100,
  steps: 1_000,
  /** Steps within steps. */
  nesting: 4,
  formulaCharacters: 500,
  /** Brackets within brackets. */
  formulaDepth: 20,
  /** Numbers, names and signs in a formula, with those of the derived values that it uses. */
  formulaParts: 500,
  /** In one roll, with those that explode. */
  dice: 100,
  sides: 1_000,
  /** How often one die may explode. */
  explosions: 10,
  number: 1_000_000_000,
  examples: 50,
  exampleActions: 100,
} as const;
