import { findCombatant, isActive, type Data, type Fight } from '#engine';
import { fighterOf } from '../english/grammar';
import { folded, stemOf } from '../english/tokens';
import type { DeclarationBeat } from '../script/beats';
import type { Sentence } from '../script/sentences';
import type { Candidate, Stage } from './candidate';
import { ENDING } from './costs';
import { isUnnamed, type Costed } from './fields';
import { candidateOf } from './read-roll';
import type { Played } from './rehearsal';

/** A result that is called goes to the fighter or the side that it names, or else may be anyone's. */
export function waysToEnd(
  { lexicon }: Stage,
  fight: Fight,
  { type, subject, line }: DeclarationBeat,
): Costed<Data>[] | undefined {
  if (!lexicon.shapeOf(type).has('winner')) return undefined;
  const sides = [...new Set(fight.combatants.filter(isActive).map(({ side }) => side))];
  const named =
    findCombatant(fight, fighterOf(subject))?.side ??
    sides.find((side) => line.tokens.some(({ stem }) => stem === stemOf(folded(side))));
  if (isDrawn(line)) return [{ fields: { draw: true }, cost: 0 }];
  if (named !== undefined) return [{ fields: { winner: named }, cost: 0 }];
  return sides.map((winner) => ({ fields: { winner }, cost: ENDING.unsaid }));
}

/** A GM who fells the last foe with no named wound, and says that the fight is over, has called its result. */
export function asCalled(stage: Stage, last: Played | undefined, { key, line, type }: DeclarationBeat): Candidate[] {
  const { lexicon, rehearsal } = stage;
  const winner = last?.fight.result?.winner;
  if (!last || !winner || last.throws || last.isEdited || !lexicon.shapeOf(type).has('winner')) return [];
  if (!isUnnamed(lexicon, last.declaration)) return [];
  const sentences = [...(last.sentences ?? []), line];
  const called = rehearsal.play(last.previous, { key, at: line.at, declaration: { type, winner }, sentences });
  return called ? [candidateOf(stage, { last: called, cost: 0, passed: [] }, 0)] : [];
}

/** Of two endings that do not agree, the plainer must win, and not the first. */
export function rivalsTheEnding(
  { lexicon }: Stage,
  last: Played | undefined,
  { line, type }: DeclarationBeat,
): boolean {
  if (!last?.fight.result || last.throws || last.declaration.actor === undefined) return false;
  return isDrawn(line) || (last.sentences?.[0]?.entry === line.entry && lexicon.rules[type]?.timing === 'turn');
}

const isDrawn = ({ cues }: Sentence) => cues.some(({ entry }) => entry.kind === 'field' && entry.field === 'draw');
