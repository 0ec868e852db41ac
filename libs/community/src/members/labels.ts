import { BUILT_IN_ADMIN } from '#access';
import { lookOf } from '#engine';

/** The looks of the labels that members go by. A removed member keeps theirs, since old fights still name them. */
export type Labels = Set<string>;

export const firstLabels = (): Labels => new Set([lookOf(BUILT_IN_ADMIN.name)]);

export const isTaken = (labels: Labels, name: string) => labels.has(lookOf(name));

/** The first to take a name goes by it, and the next is "Wren (2)". So a newcomer never changes anyone's label. */
export function takeLabel(labels: Labels, name: string, inPlaceOf?: string): string {
  if (inPlaceOf !== undefined) labels.delete(lookOf(inPlaceOf));
  let label = name;
  for (let count = 2; isTaken(labels, label); count += 1) label = `${name} (${count})`;
  labels.add(lookOf(label));
  return label;
}
