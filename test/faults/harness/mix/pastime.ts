import type { Commit } from '#event-store';
import type { Client } from '../../../support';

/** One thing that a community does beside its live fights. */
export interface Pastime {
  /** How much of it was acknowledged, by name. */
  tally(): Record<string, number>;
  /** Holds what was acknowledged against the whole log, and against each node. */
  expectToMatch(log: readonly Commit[], nodes: readonly Client[]): void | Promise<void>;
}

/** The data of a stream's events of one type. */
export function dataIn<Data>(log: readonly Commit[], stream: string, type: string): Data[] {
  return log
    .filter((commit) => commit.stream === stream)
    .flatMap(({ events }) => events.filter((event) => event.type === type).map(({ data }) => data as Data));
}
