import { baseName, findCombatant, targetsOf, type Combatant, type Values } from '#engine';
import type { FigureBeat } from '../script/beats';
import type { Stage } from './candidate';
import { maySpeakOf } from './fits';
import { concerns, healthOf, isWorkedFrom, ticks } from './health';
import type { Played } from './rehearsal';

export const isRunning = ({ lexicon }: Stage, { declaration }: Played, name = '') =>
  lexicon.rules[declaration.type]?.values?.[baseName(name)]?.running === true;

/** What the table may have taken the last blows to do, to come to this total: the likeliest first. */
export function* explanations(
  stage: Stage,
  recent: readonly Played[],
  beat: FigureBeat,
  fighter: Combatant,
  said: number,
): Generator<[Played, Values]> {
  const blows = blowsBehind(stage, recent, beat, fighter);
  const isTheirs = (name: string) => baseName(name) === name || name.endsWith(`:${fighter.id}`);
  const open = blows.flatMap((played) =>
    played.step.workings
      .filter(({ name }) => isTheirs(name) && (!played.figures?.[name] || played.inferred?.includes(name)))
      .map((working) => ({ played, working })),
  );
  for (const played of blows) if (played.inferred?.length) yield [played, {}];
  const { ownHealth } = stage.lexicon.game;
  const [nearest] = blows;
  if (ownHealth && nearest?.step.action.actor === fighter.id && ticks(stage, nearest, fighter.id))
    yield [nearest, { [ownHealth]: said }];
  // A sum that shows the right damage leaves only its result to be wrong.
  for (const { played, working } of open)
    if (isRunning(stage, played, working.name) && isWorkedFrom(beat, played, fighter.id))
      yield [played, { [working.name]: said }];
  for (const { played, working } of open) {
    const verdicts = stage.lexicon.claims.filter(
      ({ value, is }) => value === baseName(working.name) && is !== undefined && is !== working.value,
    );
    for (const { is = false } of verdicts) yield [played, { [working.name]: is }];
  }
  for (const { played, working } of open)
    if (isRunning(stage, played, working.name)) yield [played, { [working.name]: said }];
  for (const { played, working } of open) {
    const isHarm = stage.lexicon.claims.some(
      ({ value, is, implies }) => value === baseName(working.name) && is === undefined && implies,
    );
    const harm = Number(working.value) + (findCombatant(recent[0]?.fight ?? played.fight, fighter.id)?.hp ?? 0) - said;
    if (isHarm && harm >= 0) yield [played, { [working.name]: harm }];
  }
}

/** The actions that a wrong total may be laid to, the latest first. */
function blowsBehind(stage: Stage, recent: readonly Played[], beat: FigureBeat, fighter: Combatant): Played[] {
  const earlier = recent.filter(({ at }) => at <= beat.line.at);
  const since = isAnothersUnnamed(beat, fighter) ? sinceOwnBlow(stage, earlier, beat, fighter) : earlier;
  // What a total shows after a tick may be the tick's doing, so no blow before that answers for it.
  const tick = since.findIndex((played) => ticks(stage, played, fighter.id));
  return (tick === -1 ? since : since.slice(0, tick + 1))
    .filter(({ step, isEdited }) => !isEdited && concerns(step, fighter.id))
    .slice(0, 2)
    .filter((played) => maySpeakOf(beat.line, played));
}

function isAnothersUnnamed({ line, figure: { subject, object, token } }: FigureBeat, { id }: Combatant): boolean {
  return (line.fighter ?? id) !== id && (subject ?? object ?? token.outOf ?? token.terms) === undefined;
}

/** With no name, a player tells another's health only of their own blow just now, and if its target has not told it. */
function sinceOwnBlow(stage: Stage, earlier: readonly Played[], { line }: FigureBeat, { id }: Combatant): Played[] {
  const index = earlier.findIndex(
    ({ step, throws }) => step.action.actor === line.fighter && (throws ?? targetsOf(step.action)[0]) !== undefined,
  );
  const blow = earlier[index];
  if (!blow || !concerns(blow.step, id)) return [];
  const health = healthOf(stage, earlier[0], id);
  const hasToldIt = stage.script
    .slice(blow.at, line.at)
    .filter((each) => each.kind === 'said')
    .some((each) => each.fighter === id && !each.isRollsOwnRow && each.tokens.some(({ number }) => number === health));
  return hasToldIt ? [] : earlier.slice(0, index + 1);
}
