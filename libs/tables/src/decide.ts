import { type Data, InputError, readSheet, type Ruleset } from '#engine';
import { Refusal } from '#refusal';
import type { TablesState } from './aggregate';
import type { TablesEvent } from './events';
import { type EntryRecord, GameTables } from './game-tables';
import type { TablePlan } from './plan';
import { fieldChanges, type HeldSheet } from './usage';
import type { PlannedChange, PreviewedChange, TablePreview } from './view.types';

const MOST_SHEETS_LISTED = 50;

export interface Revision {
  readonly ruleset: Ruleset;
  readonly plan: TablePlan;
  readonly correction: boolean;
  /** Of the game's characters. */
  readonly sheets: readonly HeldSheet[];
  readonly revision: number;
}

/** What a plan would do, to the table and to the sheets that name its entries. */
export function previewOf(state: TablesState, revision: Revision): TablePreview {
  const { ruleset, plan, sheets } = revision;
  plan.requireRoom();
  const holders = new Map<EntryRecord | undefined, Set<HeldSheet>>();
  for (const held of sheets) {
    for (const record of plan.tables.namedOn(ruleset, held.sheet))
      holders.set(record, (holders.get(record) ?? new Set()).add(held));
  }
  const faultOf = faultsUnder(state, revision);

  const changes = plan.changes.map((change): PreviewedChange => {
    const { action, before, after } = change;
    const record = plan.tables.find(plan.table, before?.name ?? change.name);
    const touched = action === 'unchanged' || action === 'error' ? [] : [...(holders.get(record) ?? [])];
    const broken = touched.flatMap((held) => faultOf(held) ?? []).map((message) => ({ field: '', message }));
    return {
      ...change,
      ...(broken.length > 0 && { action: 'error', errors: broken.slice(0, MOST_SHEETS_LISTED) }),
      differences: before && after ? fieldChanges(before, after) : [],
      sheetCount: touched.length,
      sheets: touched.slice(0, MOST_SHEETS_LISTED).map(({ id, name }) => ({ id, name })),
    };
  });
  const count = (wanted: PlannedChange['action']) => changes.filter(({ action }) => action === wanted).length;
  return {
    revision: revision.revision,
    ...{ added: count('add'), changed: count('change'), removed: count('remove') },
    ...{ unchanged: count('unchanged'), failed: count('error') },
    warnings: plan.warnings,
    changes,
  };
}

/** An entry that is sound may still not fit a sheet: it may take the name of one that is spelled out there. */
function faultsUnder({ events }: TablesState, revision: Revision): (held: HeldSheet) => string | undefined {
  const envelope = { author: '', time: new Date(0).toISOString() };
  const after = new GameTables([...events, ...eventsOf(revision).map((event) => ({ ...event, envelope }))]);
  const faultIn = (sheet: Data, tables: GameTables) => {
    try {
      return void readSheet(revision.ruleset, sheet, { path: [], tables: tables.at(), held: [sheet] });
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const faults = new Map<HeldSheet, string | undefined>();
  return (held) => {
    if (!faults.has(held)) {
      const fault = faultIn(held.sheet, after);
      const isNew = fault !== undefined && fault !== faultIn(held.sheet, revision.plan.tables);
      faults.set(held, isNew ? `Change ${held.name}'s sheet first, or it could not be used (${fault})` : undefined);
    }
    return faults.get(held);
  };
}

/** All of a plan, or nothing. */
export function decideRevision(state: TablesState, revision: Revision): TablesEvent[] {
  const preview = previewOf(state, revision);
  const errors = preview.changes.flatMap(({ row, field: place, errors }) =>
    errors.map(({ field, message }) => ({
      field: [place, field].filter(Boolean).join(row === null ? '.' : ', '),
      message,
    })),
  );
  if (!errors[0]) return eventsOf(revision);
  const detail = `Nothing was stored. In ${errors[0].field}: ${errors[0].message}`;
  throw new Refusal('invalid', detail, { errors: errors.slice(0, 20), report: preview });
}

function eventsOf({ plan: { table, changes, warnings }, correction }: Revision): TablesEvent[] {
  const events = changes.flatMap(({ action, before, after }): TablesEvent[] => {
    if (action === 'add' && after) return [{ type: 'EntryAdded', data: { table, entry: after } }];
    if (action === 'remove' && before) return [{ type: 'EntryRemoved', data: { table, name: before.name } }];
    if (action !== 'change' || !before || !after) return [];
    return [{ type: 'EntryChanged', data: { table, name: before.name, entry: after } }];
  });
  return events.length === 0 ? [] : [{ type: 'TableRevised', data: { table, correction, warnings } }, ...events];
}
