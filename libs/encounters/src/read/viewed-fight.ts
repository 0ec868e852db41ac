import type { Viewer } from '#access';
import type { Ruleset } from '#engine';
import type { Head } from '#evidence';
import type { Encounter } from '../encounter';
import type { ViewerFilter } from './filter';

/** One viewer's look at one fight, as it is at `head`. */
export interface ViewedFight {
  readonly encounter: Encounter;
  readonly head: Head;
  readonly viewer: Viewer;
  readonly filter: ViewerFilter;
  /** The pinned version. Asked for only by what runs a rule, so that any stored fight can be replayed without it. */
  readonly ruleset: () => Ruleset;
  /** Its game as this release knows it, if it does, which says what an action's fields hold. */
  readonly newestRules?: Ruleset | undefined;
}
