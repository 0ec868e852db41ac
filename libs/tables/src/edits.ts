import { fieldOf, LIMITS, parseTyped, z } from '#engine';
import { type TablePlan, tooManyEntries } from './plan';

export interface Edits {
  /** Each is `{ entry, was }`: a whole entry and, to rename one, the name that it had. */
  readonly set?: readonly unknown[];
  readonly remove?: readonly unknown[];
}

const editsSchema = z.object({
  set: z.array(z.strictObject({ entry: z.record(z.string(), z.unknown()), was: z.string().optional() })).default([]),
  remove: z.array(z.string()).default([]),
});

export function planEdits(plan: TablePlan, given: Edits): void {
  if ([given.set, given.remove].some((list = []) => list.length > LIMITS.tableEntries)) throw tooManyEntries();
  const { set, remove } = parseTyped(editsSchema, { set: given.set, remove: given.remove });
  for (const [index, { entry, was }] of set.entries()) {
    const typed = fieldOf(entry, 'name');
    const name = typeof typed === 'string' || typeof typed === 'number' ? String(typed) : '';
    plan.set({ row: null, field: `set[${index}].entry`, name }, () => entry, was);
  }
  for (const [index, name] of remove.entries()) plan.remove({ row: null, field: `remove[${index}]`, name });
}
