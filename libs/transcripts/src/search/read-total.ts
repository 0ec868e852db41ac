import { isActive, type Combatant } from '#engine';
import { fighterOf } from '../english/grammar';
import type { FigureBeat } from '../script/beats';
import type { TotalMeaning } from '../script/meanings';
import type { Candidate, Stage } from './candidate';
import { CLAIM, PLAINNESS, REMOTE } from './costs';
import { explanations, isRunning } from './explanations';
import { changesTo, concerns, healthOf, healthToCome, isWorkedFrom, ticks } from './health';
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

/** The readings of a sum that starts from someone's health and takes off their last blow. Any other figure has none. */
export function readWorkedTotal(stage: Stage, last: Played | undefined, beat: FigureBeat): Candidate[] {
  const meaning = beat.figure.totals.find(({ total }) => total === 'health');
  if (!meaning || !beat.figure.token.terms) return [];
  const recent = latest(last, REACH);
  return stage.rehearsal.fightAfter(last).combatants.flatMap((fighter) => {
    const blow = recent.find(({ at, step }) => at <= beat.line.at && changesTo(fighter.id, step.facts).length > 0);
    return blow && isWorkedFrom(beat, blow, fighter.id)
      ? candidatesFor(stage, recent, beat, { ...meaning, weight: PLAINNESS.stated }, fighter, 0)
      : [];
  });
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
  const healthAfter = (played: Played | undefined) => healthOf(stage, played, fighter.id);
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
  const toCome = healthToCome(stage, asOf, beat, fighter.id);
  if (toCome.includes(said)) return right(last);
  if (!last || !blow) return [];

  // Whoever has acted since their health ticked is not still telling what it was before.
  const hasActedOnIt = blow.step.action.actor === fighter.id && ticks(stage, blow, fighter.id);
  const isStale =
    (!hasActedOnIt && healthAfter(blow.previous) === said) ||
    healthAfter(last) === said ||
    (stage.lexicon.game.ticks === true && changesTo(fighter.id, blow.step.facts).some(({ hp }) => hp === said));
  const candidates = isStale && !isWorkedFrom(beat, blow, fighter.id) ? right(last, REMOTE.stale) : [];
  // It may tell of the end of their own turn, which no action has played yet.
  if (toCome.length > 0 && asOf?.step.action.actor === fighter.id) return candidates;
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
    const words = isMended ? '' : `, by the table's count, when ${rehearsal.headlineOf(played)}`;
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
