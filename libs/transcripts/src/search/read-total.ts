import { baseName, findCombatant, isActive, targetsOf, type Combatant, type Values } from '#engine';
import { fighterOf } from '../english/grammar';
import type { FigureBeat } from '../script/beats';
import type { TotalMeaning } from '../script/meanings';
import type { Candidate, Stage } from './candidate';
import { CLAIM, PLAINNESS, REMOTE } from './costs';
import { latest, type Played } from './rehearsal';
import { takeBlow } from './turns';

const REACH = 8;
/** The last blow may take a count of damage past someone's health, but not by this many times. */
const OVERKILL = 2;

/** A running total is evidence for the blows before it: of whom they struck, and of what the table took them to do. */
export function readTotal(stage: Stage, last: Played | undefined, beat: FigureBeat): Candidate[] {
  const { figure } = beat;
  const recent = latest(last, REACH);
  const fighters = stage.rehearsal
    .fightAfter(last)
    .combatants.filter(({ hp, maxHp }) => hp !== null && (figure.token.outOf ?? maxHp) === maxHp);
  return figure.totals.flatMap((meaning) =>
    fighters.flatMap((fighter) => {
      const cost = whose(beat, fighter, recent, fighters.length) + Math.max(0, figure.weight - meaning.weight) / 2;
      const isPossible = meaning.said <= (fighter.maxHp ?? 0) * OVERKILL;
      return isPossible && cost < figure.weight ? candidatesFor(stage, recent, beat, meaning, fighter, cost) : [];
    }),
  );
}

function whose(
  { line, figure: { subject, object, token } }: FigureBeat,
  { id }: Combatant,
  recent: readonly Played[],
  fitting: number,
): number {
  const lastHurt = recent
    .filter(({ at }) => at <= line.at)
    .flatMap(({ step }) => step.facts.filter((fact) => fact.type === 'DamageTaken'))[0]?.combatant;
  const person = subject ?? (object === 'second' ? undefined : object);
  if (fighterOf(person) !== undefined) return [subject, object].map(fighterOf).includes(id) ? 0 : REMOTE.anothers;
  if (line.fighter === undefined)
    return id === lastHurt || (token.outOf !== undefined && fitting === 1) ? 0 : REMOTE.slight;
  if (person === 'first') return id === line.fighter ? 0 : REMOTE.anothers;
  if (id === line.fighter) return person === 'second' ? REMOTE.anothers : 0;
  return id === lastHurt ? REMOTE.batch : REMOTE.stale;
}

function candidatesFor(
  stage: Stage,
  recent: readonly Played[],
  beat: FigureBeat,
  meaning: TotalMeaning,
  fighter: Combatant,
  cost: number,
): Candidate[] {
  const { rehearsal } = stage;
  const [last] = recent;
  const said =
    meaning.total === 'health' ? Math.max(0, meaning.said) : Math.max(0, (fighter.maxHp ?? 0) - meaning.said);
  const healthAfter = (played: Played | undefined) => findCombatant(rehearsal.fightAfter(played), fighter.id)?.hp;
  const candidate = (how: string, after: Played | undefined, more: number, words = ''): Candidate => ({
    value: `${meaning.total} ${fighter.id}${how}`,
    label: () => `${fighter.name} has ${said} of ${fighter.maxHp} health left${words}`,
    cost: cost + more,
    last: after,
  });
  const right = (after: Played | undefined, more = 0): Candidate[] => [
    { ...candidate('', after, more), confirms: meaning.total },
  ];

  const asOf = recent.find(({ at }) => at <= beat.line.at);
  const blow = recent.find(({ at, step }) => at <= beat.line.at && concerns(step, fighter.id));
  const inferred =
    blow?.inferred?.filter((name) => blow.figures?.[name]?.line.entry !== beat.line.entry || beat.isCorrection) ?? [];
  if (healthAfter(asOf) === said || (said === 0 && !isActive(fighter))) return right(last);
  const awaited = rehearsal.fightAfter(last).awaiting.find(({ from }) => from === fighter.id);
  const taken = awaited && takeBlow(stage, last, awaited, { key: beat.key, at: beat.line.at });
  if (taken && healthAfter(taken) === said) return right(taken, REMOTE.batch);
  if (!last || !blow) return [];

  const candidates = healthAfter(blow.previous) === said || healthAfter(last) === said ? right(last, REMOTE.stale) : [];
  const start = taken ?? last;
  if (meaning.weight < PLAINNESS.hintedTotal && !beat.isCorrection) return candidates;
  for (const [played, claims] of explanations(stage, latest(start, REACH), beat, fighter, said)) {
    const kept = Object.entries(played.declaration.claims ?? {}).filter(
      ([name]) => !inferred.includes(name) && !played.inferred?.includes(name),
    );
    const names = Object.keys(claims);
    const revised = rehearsal.revise(start, played, {
      declaration: { ...played.declaration, claims: { ...Object.fromEntries(kept), ...claims } },
      sentences: [...(played.sentences ?? []), beat.line],
      figures: { ...played.figures, ...Object.fromEntries(names.map((name) => [name, beat])) },
      inferred: names,
    });
    const isMended = revised !== undefined && revised.breaches < last.breaches;
    if (!revised || healthAfter(latest(revised, REACH).find(({ at }) => at <= beat.line.at)) !== said) continue;
    if (isMended && !beat.isCorrection) continue;
    if (!isMended && meaning.weight < PLAINNESS.hintedTotal) continue;
    const words = isMended ? '' : `, by the table's count after "${rehearsal.headlineOf(played)}"`;
    candidates.push(
      candidate(
        ` ${names.join()}`,
        revised,
        isMended || isRunning(stage, played, names[0]) ? 0 : CLAIM.inferred,
        words,
      ),
    );
    break;
  }
  return candidates;
}

function concerns(step: Played['step'], id: string): boolean {
  const isAnswer = step.action.actor === id && step.facts.some(({ type }) => type === 'ResponseSettled');
  return (
    isAnswer ||
    targetsOf(step.action).includes(id) ||
    step.facts.some((fact) => (fact.type === 'DamageTaken' || fact.type === 'HealthRestored') && fact.combatant === id)
  );
}

const isRunning = ({ lexicon }: Stage, { declaration }: Played, name = '') =>
  lexicon.rules[declaration.type]?.values?.[baseName(name)]?.running === true;

/** What the table may have taken the last blows to do, to come to this total: the likeliest first. */
function* explanations(
  stage: Stage,
  recent: readonly Played[],
  beat: FigureBeat,
  fighter: Combatant,
  said: number,
): Generator<[Played, Values]> {
  const blows = recent
    .filter(({ at, step, isEdited }) => at <= beat.line.at && !isEdited && concerns(step, fighter.id))
    .slice(0, 2);
  const isTheirs = (name: string) => baseName(name) === name || name.endsWith(`:${fighter.id}`);
  const open = blows.flatMap((played) =>
    played.step.workings
      .filter(({ name }) => isTheirs(name) && (!played.figures?.[name] || played.inferred?.includes(name)))
      .map((working) => ({ played, working })),
  );
  for (const played of blows) if (played.inferred?.length) yield [played, {}];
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
