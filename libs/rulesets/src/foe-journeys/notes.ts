import { notesOf, type Counts, type Data, type Stage, type Status, type Who } from '#engine';
import type { FoeJourneys } from './game';

/** What the rules remember about a combatant. */
interface Notes {
  /** Their distance, as they entered, from each combatant who was there before them. */
  enteredAt: Counts;
  joinedLate: true;
  /** They used an ability to go first. These are the rolls that settle it with others who did. */
  onTop: readonly number[];
  movement: Movement;
  /** The last round in which they made a ranged, spell or explosive attack. */
  shotIn: number;
  /** The last round in which poison or fire hurt them. */
  sufferedIn: number;
  failedFlights: number;
  scenePerksUsed: readonly string[];
  /** Those who have got round their present cover. */
  flankedBy: readonly string[];
  /** Those who have tried to detect them since they last hid, and those who succeeded. */
  soughtBy: readonly string[];
  seenBy: readonly string[];
  hasSought: true;
  /** Players under the bounty level who attacked them first. */
  provokedBy: readonly string[];
  beforeSpar: { readonly hp: number; readonly ap: number };
  /** What the end of a spar took away, in case that ending is overruled. */
  afterSpar: { readonly hp: number; readonly ap: number; readonly afflictions: readonly Status[] };
  refusesSpar: true;
  /** The round in which they first called for reinforcements. */
  calledIn: number;
  /** Of the fight itself: the distance of its first attack. */
  openedAt: number | 'unknown';
  /** Of the fight itself: how far play had come when a spar turned real. */
  escalatedAt: string;
}

export interface Movement {
  readonly round: number;
  readonly meters: number;
  /** How often an action has taken all that was left of it. */
  readonly usedUp: number;
}

export const { recall, remember } = notesOf<Notes>();

type List = 'scenePerksUsed' | 'flankedBy' | 'soughtBy' | 'seenBy' | 'provokedBy';

export function isListed(about: { notes: Data }, list: List, entry: string): boolean {
  return recall(about, list)?.includes(entry) ?? false;
}

export function addToList(stage: Stage<FoeJourneys>, who: Who, list: List, entry: string): void {
  const entries = recall(stage.who(who), list) ?? [];
  if (!entries.includes(entry)) remember(stage, who, list, [...entries, entry]);
}
