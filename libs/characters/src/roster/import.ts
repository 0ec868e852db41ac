import type { Member } from '#access';
import type { Aggregate, Happened, HiddenParts } from '#evidence';
import { Refusal } from '#refusal';
import type { Character } from '../character';
import { changeProfile, proposeSheet, register, type Registration, type SheetRules } from '../decide';
import type { CharacterEvent } from '../events';
import type { RosterReport } from '../view.types';
import type { PlannedRow } from './plan';

/** The first release stored no `changes`. */
type StoredRow = Omit<PlannedRow, 'changes'> & Partial<PlannedRow>;

type RosterEvent = Happened<'RosterRead', { warnings: string[] }> | Happened<'RosterRowPlanned', StoredRow>;

export interface PlannedRoster {
  readonly rows: PlannedRow[];
  readonly warnings: string[];
}

export const rosterAggregate: Aggregate<PlannedRoster, RosterEvent> = {
  initial: () => ({ rows: [], warnings: [] }),
  evolve(plan, { type, data }) {
    if (type === 'RosterRead') return { ...plan, warnings: data.warnings };
    plan.rows.push({ changes: [], ...data });
    return plan;
  },
};

/** A change of owner is told by the members' names, and is kept only to answer the same request again. */
export const hiddenPartsOfRoster: HiddenParts<RosterEvent> = () => (event) =>
  event.type === 'RosterRowPlanned' && event.data.changes?.some(({ field }) => field === 'owner')
    ? [{ path: ['changes'] }]
    : [];

export function acceptRoster(plan: PlannedRoster, newIdFor: (row: number) => string): RosterEvent[] {
  const report = viewRoster(plan, false);
  const errors = plan.rows.flatMap(({ row, errors }) =>
    errors.map(({ column, message }) => ({ field: `row ${row}${column && `, ${column}`}`, message })),
  );
  if (errors[0]) {
    const detail = `Nothing was stored: ${report.failed} of ${plan.rows.length} rows have errors.`;
    throw new Refusal('invalid', `${detail} In ${errors[0].field}: ${errors[0].message}`, {
      errors: errors.slice(0, 20),
      report,
    });
  }
  return [
    { type: 'RosterRead', data: { warnings: plan.warnings } },
    ...plan.rows.map((row): RosterEvent => {
      const id = row.id ?? newIdFor(row.row);
      return { type: 'RosterRowPlanned', data: { ...row, id }, detach: [['name'], ['wanted'], ['changes']] };
    }),
  ];
}

export function viewRoster({ rows, warnings }: PlannedRoster, dryRun: boolean): RosterReport {
  const count = (wanted: PlannedRow['action']) => rows.filter(({ action }) => action === wanted).length;
  return {
    dryRun,
    created: count('create'),
    updated: count('update'),
    unchanged: count('unchanged'),
    failed: count('error'),
    warnings,
    rows: rows.map(({ row, name, action, id, changes, errors }) => ({ row, name, action, id, changes, errors })),
  };
}

/** Makes a character what its row says. */
export function applyRow(
  caller: Member,
  character: Character | null,
  wanted: Registration,
  rules: SheetRules,
): CharacterEvent[] {
  if (!character) return register(caller, wanted, rules.ruleset);
  return [
    ...changeProfile(caller, character, wanted),
    ...proposeSheet(caller, character, wanted.sheet, 'From a roster.', rules),
  ];
}
