import type { Aggregate, Stamped } from '#evidence';
import type { TablesEvent } from './events';
import { GameTables } from './game-tables';

export interface TablesState {
  readonly events: Stamped<TablesEvent>[];
}

export const tablesAggregate: Aggregate<TablesState, TablesEvent> = {
  initial: () => ({ events: [] }),
  evolve({ events }, { type, data, envelope: { author, time } }) {
    events.push({ type, data, envelope: { author, time } } as Stamped<TablesEvent>);
    return { events };
  },
};

const folded = new WeakMap<TablesState, GameTables>();

/** Worked out once for each revision. Unlike the state, it never changes, and so may be kept. */
export function tablesIn(state: TablesState): GameTables {
  let tables = folded.get(state);
  if (!tables) folded.set(state, (tables = new GameTables(state.events)));
  return tables;
}
