import { countOf, field, type Table } from '#engine';
import type { Fighter, FoeJourneys } from './game';
import { staunch } from './statuses';

export const restoreValues = {
  healed: { rule: 'recovery', schema: field.count() },
  apRestored: { rule: 'recovery', schema: field.count() },
};

/** What something gives back. An amount that it does not have is left out, and so is its value. */
interface Restoring {
  readonly hp?: number;
  readonly ap?: number;
  /** 0 when it failed, and more than 1 for a critical hit. */
  readonly times: number;
}

export function restore(
  table: Table<FoeJourneys>,
  patient: Fighter,
  cause: string,
  { hp, ap, times }: Restoring,
): void {
  if (hp !== undefined) {
    const lost = staunch(table, patient, hp * times);
    const left = hp * times - lost;
    const why = () => (times === 0 ? '' : `heals ${left}${lost > 0 ? `: ${hp * times} − bleeding ${lost}` : ''}`);
    table.heal(patient, table.value('healed', left, why, { rule: lost > 0 ? 'status' : undefined }), cause);
  }
  if (ap !== undefined) {
    const full = countOf(patient.capacity, 'ap');
    const why = () => (times === 0 ? '' : `restores ${ap * times} AP, up to ${full}`);
    table.gain(patient, 'ap', table.value('apRestored', ap * times, why));
  }
}
