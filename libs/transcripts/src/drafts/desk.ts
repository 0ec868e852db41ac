import type { Cast } from '../scene/cast';
import type { Warning } from '../scene/scene';
import { isPost, type Beat, type Passage, type Throw } from './beats';
import type { Claim } from './claims';
import type { GameReader } from './games/game-reader';
import type { Proposal, Proposals } from './proposals';
import type { Questions } from './questions';

/** A passage that waits for the roll that it announces, with those of its claims that are about that roll. */
export interface Announcement {
  passage: Passage;
  /** Undefined in a log that does not say who posts: it then goes with the next roll, whoever's that is. */
  fighter: string | undefined;
  claims: Claim[];
}

/** What the steps of drafting share. */
export interface Desk {
  readonly game: GameReader;
  readonly cast: Cast;
  readonly proposals: Proposals;
  readonly questions: Questions;
  readonly warnings: Warning[];
  readonly beats: readonly Beat[];
  /** The rolls that are part of an action, or that have been set aside. */
  readonly settled: Set<Throw>;
  /** The fighters whom a text names; none, in a log whose names cannot be trusted. */
  readonly namedIn: (text: string) => string[];
  /** The index of the beat being read. */
  at: number;
  announced: Announcement[];
}

/** No post is further than this from its roll, and the bound keeps drafting linear. */
export const LOOK_AROUND = 200;

/** The passages from here up to the next roll, and that roll. */
export function ahead(desk: Desk, at = desk.at): { passages: Passage[]; next: Throw | undefined } {
  const { beats, settled } = desk;
  const passages: Passage[] = [];
  for (const beat of beats.slice(at + 1, at + LOOK_AROUND)) {
    if (beat.kind === 'passage') passages.push(beat);
    else if (!settled.has(beat)) return { passages, next: beat };
  }
  return { passages, next: undefined };
}

/** Whether an action was rolled before its actor had posted anything for it. */
export function wasRolledFirst({ passages, throws: [first], declaration }: Proposal): boolean {
  const post = passages.find((passage) => passage.author === declaration.actor && isPost(passage));
  return (
    first !== undefined &&
    (post === undefined || (post.place.log === first.place.log && post.place.line > first.place.line))
  );
}
