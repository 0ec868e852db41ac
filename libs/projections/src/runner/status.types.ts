/** A stream that the read models no longer follow, because of this event. */
export interface StoppedStream {
  readonly stream: string;
  readonly revision: number;
  readonly reason: string;
}

export interface RebuildStatus {
  readonly state: 'running' | 'finished' | 'failed';
  readonly events: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly startedAt: string;
  readonly endedAt: string | null;
  readonly error: string | null;
}

export interface ReadModelStatus {
  readonly state: 'catching-up' | 'live' | 'failing';
  readonly error: string | null;
  readonly projections: readonly { readonly name: string; readonly version: number }[];
  /** Store positions, as text because they can pass 2^53. */
  readonly position: string | null;
  readonly head: string | null;
  readonly events: number;
  /** 0 when caught up; otherwise at most how stale the read models are. */
  readonly lagSeconds: number;
  readonly stopped: readonly StoppedStream[];
  /** The latest rebuild that was asked of this process. */
  readonly rebuild: RebuildStatus | null;
}
