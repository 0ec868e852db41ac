/** The version of the common rules that a new fight pins. */
export const ENGINE_VERSION = 2;

/** The version of a fight that names none, since it was opened before the engine had any. */
export const FIRST_ENGINE_VERSION = 1;

/** The versions of the common rules and of its game that a fight is judged by. */
export interface Versions {
  readonly engine: number;
  readonly ruleset: number;
}

/** Every difference between versions of the common rules, with the version that brought it. */
const SINCE = {
  /** A record is judged as tables play: silent turns, late defences, closing up, and one finding for one slip. */
  'table-play': 2,
  /** A lost turn may be ended, a newcomer between rounds may wait, and someone brought back keeps to their place. */
  'waiting-turns': 2,
  /** Findings call a value what the game calls it. */
  'game-words': 2,
  /** Names that look the same are the same, and a rule takes a near name for the one on the sheet. */
  'names-by-look': 2,
};

export function engineHas({ versions }: { readonly versions: Versions }, change: keyof typeof SINCE): boolean {
  return versions.engine >= SINCE[change];
}

export function engineVersionOf({ engineVersion }: { readonly engineVersion?: number }): number {
  return engineVersion ?? FIRST_ENGINE_VERSION;
}
