import { targetsOf, valuesOf } from '#engine';
import type { Candidate, Stage } from './candidate';
import { CLAIM } from './costs';
import type { Declaration, Played } from './rehearsal';

/**
 * Whoever defends against a blow that missed, or takes it, shows that the table took it for a hit. `read` gives the
 * readings of that answer after such a hit.
 */
export function afterMissAsHit(
  { lexicon, rehearsal }: Stage,
  last: Played | undefined,
  { type, actor = '' }: Declaration,
  read: (hit: Played) => Candidate[],
): Candidate[] {
  if (!last?.throws || last.isEdited || lexicon.wordsOf(type).usual || last.fight.awaiting.length > 0) return [];
  if (!targetsOf(last.step.action).includes(actor)) return [];
  const implied = lexicon.claims.find(({ implies }) => implies)?.implies ?? {};
  const inferred = Object.keys(implied).filter((name) => name in valuesOf(last.step) && !last.figures?.[name]);
  if (inferred.length === 0) return [];
  const declaration = { ...last.declaration, claims: { ...last.declaration.claims, ...implied } };
  const hit = rehearsal.revise(last, last, { declaration, inferred });
  if (!hit?.fight.awaiting.some(({ responses }) => responses.includes(type))) return [];
  return read(hit).map((candidate) => ({
    ...candidate,
    value: `${candidate.value} after-miss`,
    label: () => `${candidate.label()}, as if the miss had hit`,
    cost: candidate.cost + CLAIM.inferred,
  }));
}
