import type { DraftAnswer, GivenLog } from '../imports/imports.types';

/** Someone who speaks or is named in a channel's history. */
export interface Person {
  /** As the log has it. */
  readonly name: string;
  /** The member who has linked their account. A proxy has none. */
  readonly member?: string | undefined;
}

/** A channel's messages from a chosen one on, as a bot has read them. */
export interface ChannelHistory {
  readonly log: Required<Pick<GivenLog, 'name' | 'format' | 'text'>>;
  readonly people: readonly Person[];
  /** The fight's last line, if the asker has said. */
  readonly end?: number | undefined;
}

/** A registered character who may have fought. */
export interface Candidate {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  /** The speakers who are, or who play, this character. */
  readonly speakers: readonly string[];
}

export interface Survey {
  readonly history: ChannelHistory;
  readonly candidates: readonly Candidate[];
  /** The two who evidently duelled, if any did. */
  readonly likely: Sides | undefined;
  /** The lines at which the fight may end: the one given, or else the last of each run of rolls. */
  readonly ends: readonly number[];
}

export type Sides = readonly (readonly Candidate[])[];

export interface ChannelAudit {
  readonly sides: Sides;
  readonly draft: DraftAnswer;
  /** The last line that was taken for part of the fight. */
  readonly to: number;
}
