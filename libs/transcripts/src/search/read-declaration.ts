import { findCombatant, isActive, type Combatant, type Fight } from '#engine';
import { fighterOf } from '../english/grammar';
import type { DeclarationBeat } from '../script/beats';
import type { Context } from '../script/context';
import type { Lexicon } from '../script/lexicon';
import { namesIn, type Cue, type Sentence } from '../script/sentences';
import { asCalled, rivalsTheEnding, waysToEnd } from './called-results';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { DECLARING, PLAUSIBLE, REMOTE, ROLL } from './costs';
import { isUnnamed, waysToFill, type Costed } from './fields';
import { afterMissAsHit } from './miss-as-hit';
import { candidateOf } from './read-roll';
import { annotate, latest, type Declaration, type Played } from './rehearsal';
import { waysToAim } from './targets';
import { placings } from './turns';

const RECENT = 30;
const MOST_WAYS = 4;

/** The actions with no roll that some words may declare, and that they may be mere story. */
export function readDeclaration(stage: Stage, last: Played | undefined, beat: DeclarationBeat): Candidate[] {
  const { rehearsal, lexicon } = stage;
  const { type, line, key, weight } = beat;
  const fight = rehearsal.fightAfter(last);
  const recent = latest(last, RECENT);
  const story = (cost: number): Candidate => ({
    value: NOTHING,
    label: () => 'No: it is only story or talk',
    cost,
    last,
    isLooseEnd: cost >= DECLARING.plain,
  });
  const context = contextOf(stage, beat);
  const given = { lexicon, fight, context, recent, before: undefined };

  const candidates = asCalled(stage, last, beat);
  for (const { fields: actor, cost } of actorsOf(stage, fight, beat)) {
    for (const aim of waysToEnd(stage, fight, beat) ?? waysToAim(type, actor, given)) {
      const declared = { type, ...(actor && { actor: actor.id }), ...aim.fields };
      const ways = waysToFill(declared, given)
        .filter(({ fields }) => keepsItsPoint(lexicon, line, fields))
        .slice(0, MOST_WAYS);
      const said = sameTurn(recent, actor).find(
        ({ declaration }) =>
          declaration.type === type &&
          declaration.actor === actor?.id &&
          (actor !== undefined || declaration.target === aim.fields.target),
      );
      if (last && said) {
        const [fuller] = waysToFill({ ...declared, ...said.declaration }, given);
        candidates.push(restated(stage, last, said, beat, fuller?.fields, cost + aim.cost));
        if (!mayBeTakenAgain(lexicon, said, line)) continue;
      }
      if (!isPossible(stage, fight, declared)) continue;
      for (const { fields: declaration, cost: filled } of ways) {
        if (lexicon.rules[type]?.rolls && rehearsal.purposesOf(last, declaration, []).length > 0) continue;
        const own = DECLARING.action + cost + aim.cost + filled;
        const proposal = { key, at: line.at, declaration, sentences: context.map(({ sentence }) => sentence) };
        if (filled < PLAUSIBLE)
          candidates.push(
            ...placings(stage, last, proposal)
              .filter((placing) => !said || placing.last.step.findings.length === 0)
              .map((placing) => candidateOf(stage, placing, own)),
          );
      }
    }
  }
  const taking = asTakingAMiss(stage, last, beat);
  // "I'll take it" is also said of good luck, so only the totals can show that a miss was taken for a hit.
  if (taking.length > 0) return [...taking, story(Math.min(weight, DECLARING.prose))];
  const isMoot = candidates.length === 0 && !rivalsTheEnding(stage, last, beat);
  return [...candidates, story(isMoot ? 0 : weight)];
}

function asTakingAMiss(stage: Stage, last: Played | undefined, { key, line, type }: DeclarationBeat): Candidate[] {
  if (line.fighter === undefined || stage.lexicon.rules[type]?.rolls) return [];
  const proposal = { key, at: line.at, declaration: { type, actor: line.fighter }, sentences: [line] };
  return afterMissAsHit(stage, last, proposal.declaration, (hit) =>
    placings(stage, hit, proposal).map((placing) => candidateOf(stage, placing, DECLARING.action)),
  );
}

/** A wound that is only told by someone's fall is nothing without that fall. */
function keepsItsPoint(lexicon: Lexicon, { cues }: Sentence, declaration: Declaration): boolean {
  const isLeftOut = ({ entry }: Cue) =>
    entry.kind === 'field' && entry.type === declaration.type && entry.value === true && !declaration[entry.field];
  return !isUnnamed(lexicon, declaration) || !cues.some(isLeftOut);
}

/** Its own sentence, and the rest of its message more faintly. */
function contextOf({ script }: Stage, { line }: DeclarationBeat): Context {
  return script
    .slice(Math.max(0, line.at - 5), line.at + 6)
    .flatMap((sentence) =>
      sentence.kind === 'said' && sentence.entry === line.entry
        ? { sentence, weight: sentence === line ? 1 : 0.5, side: 'before' as const }
        : [],
    );
}

function actorsOf(
  { script, lexicon, voices }: Stage,
  fight: Fight,
  { line, subject, type }: DeclarationBeat,
): Costed<Combatant | undefined>[] {
  if (lexicon.rules[type]?.impersonal) return [{ fields: undefined, cost: 0 }];
  if (subject === 'second') return [];
  const named = fighterOf(subject);
  const author = findCombatant(fight, line.fighter);
  if (line.fighter !== undefined)
    return author && (named ?? author.id) === author.id ? [{ fields: author, cost: 0 }] : [];
  const near = script.slice(Math.max(0, line.at - RECENT), line.at + 1).filter((each) => each.kind === 'said');
  const meant =
    named ?? near.map((each) => (each.entry === line.entry ? namesIn(each)[0] : each.fighter)).findLast(Boolean);
  return fight.combatants
    .filter(({ id }) => (named ?? id) === id)
    .map((each) => ({
      fields: each,
      cost: each.id === meant ? 0 : voices.has(each.id) ? ROLL.forWhoever : REMOTE.batch,
    }));
}

/** The actions since someone else last took a turn or, for a GM's, since the last roll. */
function sameTurn(recent: readonly Played[], actor: Combatant | undefined): readonly Played[] {
  const isAnothersTurn = ({ step, throws }: Played) =>
    actor
      ? step.action.actor !== actor.id && step.facts.some(({ type }) => type === 'SlotSpent')
      : throws !== undefined;
  const end = recent.findIndex(isAnothersTurn);
  const since = recent.slice(0, end === -1 ? undefined : end);
  // Another's lost turn parts two of the actor's as well.
  const lost = since.findIndex(({ step }) => step.facts.some((fact) => fact.type === 'TurnPassed' && fact.lost));
  return actor && lost !== -1 ? since.slice(0, lost + 1) : since;
}

/** A game file's order may give someone two turns running, so the same words in a later message may be a new action. */
const mayBeTakenAgain = (lexicon: Lexicon, { declaration, sentences = [] }: Played, line: Sentence) =>
  lexicon.wordsOf(declaration.type).dice?.length === 0 && sentences[0]?.entry !== line.entry;

/** A table often says an action twice: in the story, and again in brackets with its numbers. */
function restated(
  { rehearsal }: Stage,
  last: Played,
  said: Played,
  { line }: DeclarationBeat,
  declaration: Declaration | undefined,
  cost: number,
): Candidate {
  const sentences = [...(said.sentences ?? []), line];
  const isNews =
    declaration !== undefined &&
    !said.isEdited &&
    !said.throws &&
    JSON.stringify(declaration) !== JSON.stringify(said.declaration);
  const revised = isNews ? rehearsal.revise(last, said, { declaration, sentences }) : undefined;
  return {
    value: `again ${said.key}`,
    label: () => `It says again that ${rehearsal.headlineOf(said)}`,
    cost,
    last: revised ?? annotate(last, said, { sentences }),
  };
}

/** Words of an action that cannot be taken now are a retelling, and never a breach. */
function isPossible({ lexicon }: Stage, fight: Fight, { type, actor, target }: Declaration): boolean {
  const rule = lexicon.rules[type];
  const concerned = findCombatant(fight, actor ?? (typeof target === 'string' ? target : undefined));
  if (fight.result || (concerned && !isActive(concerned))) return false;
  const isAnswer = rule?.offers && actor !== undefined && concerned && Object.keys(rule.fields ?? {}).length === 0;
  return !isAnswer || (rule.offers?.(fight, concerned).length ?? 0) > 0;
}
