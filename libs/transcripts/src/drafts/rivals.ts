import { sameData, valuesOf, type Fight, type Finding, type Values } from '#engine';
import type { Candidate } from '../search/candidate';
import { BREACH, PLAUSIBLE } from '../search/costs';
import type { Search } from '../search/read-script';
import { latest, type Played, type Rehearsal } from '../search/rehearsal';
import type { Reading } from '../search/search';

/** A plausible reading that is not the draft, and what would come of it. */
export interface Rival {
  /** How many beats it shares with the draft, counting the one at which it parts. 0 is the opening. */
  readonly partsAt: number;
  readonly choice: Candidate;
  /** How much dearer it is. */
  readonly margin: number;
  /** The draft's breaches that it lacks. */
  readonly clears: ReadonlySet<string>;
  /** Where it has a breach that the draft lacks: what it takes to have been claimed, by action. */
  readonly accuses: ReadonlyMap<string, Values>;
  readonly changesHarm: boolean;
  readonly changesWinner: boolean;
}

/** How many later actions a rival is played on through. */
const HORIZON = 40;

/** Names an action in every reading that has it. */
export const idOf = ({ key, declaration }: Played): string => `${key} ${declaration.type} ${declaration.actor}`;
/** An action that may not be taken is the same breach, whichever rule forbids it. */
export const breachId = ({ key, declaration }: Played, { rule, value }: Finding): string =>
  `${key} ${declaration.actor} ${value === undefined ? '' : rule}`;

export function rivalsOf([draft, ...otherOpenings]: readonly [Search, ...Search[]]): Rival[] {
  const { best, stage } = draft;
  const actions = latest(best.at(-1)?.choice.last).reverse();
  const beatOf = new Map(draft.beats.map(({ key }, index) => [key, index + 1]));

  // Of the readings that part from the draft in one way, the cheapest stands for all.
  const nearest = new Map<Reading, { reading: Reading; margin: number }>();
  for (const reading of draft.others) {
    const margin = reading.cost - (best[reading.length]?.cost ?? 0);
    if (margin >= PLAUSIBLE) continue;
    let parting = reading;
    while (parting.before && parting.before !== best[parting.length - 1]) parting = parting.before;
    const known = nearest.get(parting);
    if (!known || margin < known.margin) nearest.set(parting, { reading, margin });
  }

  const within = [...nearest].flatMap(([parting, { reading, margin }]) => {
    const from = actions.findIndex(({ key }) => (beatOf.get(key) ?? 0) > reading.length);
    const later = from === -1 ? [] : actions.slice(from, from + HORIZON);
    // Both are played on alike, so that claims made after the rival was dropped count for neither.
    const [ours, theirs] = [best[reading.length], reading].map((each) =>
      playedOn(stage.rehearsal, each?.choice.last, later),
    );
    const strain =
      BREACH *
      ((theirs?.breaches ?? 0) -
        (reading.choice.last?.breaches ?? 0) -
        (ours?.breaches ?? 0) +
        (best[reading.length]?.choice.last?.breaches ?? 0));
    const since = (best[parting.length]?.choice.last?.step.number ?? 0) - HORIZON / 4;
    if (margin + strain >= PLAUSIBLE) return [];
    const rival = compared(ours, theirs, since, {
      partsAt: parting.length,
      choice: parting.choice,
      margin: margin + strain,
    });
    return isFarFetched(parting.choice, best[parting.length]?.choice) ? { ...rival, accuses: new Map() } : rival;
  });
  const opening = otherOpenings.flatMap(({ best: [start, ...rest], cost }) =>
    start && cost - draft.cost < PLAUSIBLE
      ? compared(actions.at(-1), rest.at(-1)?.choice.last, 0, {
          partsAt: 0,
          choice: start.choice,
          margin: cost - draft.cost,
        })
      : [],
  );
  return [...within, ...opening];
}

/** Nobody is suspected only because an unlikelier weapon or skill would make their right figures wrong. */
function isFarFetched(rival: Candidate, draft: Candidate | undefined): boolean {
  const [theirs, ours] = [rival.last, draft?.last];
  const isSameAction =
    theirs?.throws && ours && idOf(theirs) === idOf(ours) && theirs.declaration.target === ours.declaration.target;
  return (
    isSameAction === true &&
    theirs.step !== ours.step &&
    !theirs.figures &&
    !ours.figures &&
    rival.cost >= (draft?.cost ?? 0)
  );
}

function playedOn(rehearsal: Rehearsal, from: Played | undefined, later: readonly Played[]): Played | undefined {
  // What the draft has after a rival's ending is, for the rival, no part of the fight.
  return later.reduce<Played | undefined>(
    (last, next) => (last?.fight.result && !next.throws ? last : (rehearsal.play(last, next) ?? last)),
    from,
  );
}

function compared(
  ours: Played | undefined,
  theirs: Played | undefined,
  since: number,
  parting: Pick<Rival, 'partsAt' | 'choice' | 'margin'>,
): Rival {
  const [ourBreaches, theirBreaches] = [breachesOf(ours, since), breachesOf(theirs, since)];
  const accuses = new Map<string, Values>();
  for (const [id, { played, finding }] of theirBreaches) {
    const claim = finding.value !== undefined && finding.claimed !== undefined && { [finding.value]: finding.claimed };
    if (!ourBreaches.has(id)) accuses.set(idOf(played), { ...accuses.get(idOf(played)), ...claim });
  }
  const [ourOwn, theirOwn] = [apartFrom(ourBreaches, theirBreaches), apartFrom(theirBreaches, ourBreaches)];
  const cleared = ourOwn.filter(([, breach]) => !theirOwn.some(([, other]) => followsFrom(other, breach)));
  return {
    ...parting,
    clears: new Set(cleared.map(([id]) => id)),
    accuses,
    changesHarm: !sameData(harmIn(ours?.fight), harmIn(theirs?.fight)),
    changesWinner: ours?.fight.result?.winner !== theirs?.fight.result?.winner,
  };
}

interface Breach {
  readonly played: Played;
  readonly finding: Finding;
}

function breachesOf(last: Played | undefined, since: number): Map<string, Breach> {
  const actions = latest(last, (last?.step.number ?? 0) - since);
  return new Map(
    actions.flatMap((played) =>
      played.step.findings.map((finding) => [breachId(played, finding), { played, finding }]),
    ),
  );
}

const apartFrom = (some: Map<string, Breach>, others: Map<string, Breach>) =>
  [...some].filter(([id]) => !others.has(id));

/** To leave out a wrong figure clears nobody, where the next one that the table gives is then wrong in its place. */
function followsFrom({ played, finding: { value, claimed } }: Breach, cause: Breach): boolean {
  const { figures, inferred, step, key } = cause.played;
  if (played.key !== key || value === undefined || inferred?.includes(cause.finding.value ?? '')) return false;
  const order = step.workings.map(({ name }) => name);
  const isLater = cause.finding.value !== undefined && order.indexOf(value) > order.indexOf(cause.finding.value);
  const isRightInTheDraft = figures?.[value] !== undefined && valuesOf(step)[value] === claimed;
  return (played.inferred?.includes(value) ?? false) || (isLater && isRightInTheDraft);
}

function harmIn(fight: Fight | undefined) {
  return Object.fromEntries((fight?.combatants ?? []).map(({ id, hp, wounds }) => [id, { hp, wounds }]));
}
