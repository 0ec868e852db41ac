import type { FigureBeat } from '../script/beats';
import { isConceivable, isRight } from './agreement';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { confirming, disputing } from './claims';
import { PLAINNESS, REMOTE } from './costs';
import { CLAIM_REACH, fitsOf, isOwnInitiative, type Fit } from './fits';
import { readTotal, readWorkedTotal } from './read-total';
import { latest, type Played } from './rehearsal';
import { asRetoldRoll } from './retold-roll';

/** What a number or a verdict may be a claim of, right or wrong, and that it may be none. */
export function readFigure(stage: Stage, last: Played | undefined, beat: FigureBeat): Candidate[] {
  const { figure } = beat;
  const nothing = (cost: number): Candidate => ({
    value: NOTHING,
    label: () => 'Nothing that bears on the fight',
    cost,
    last,
    isLooseEnd: cost >= PLAINNESS.hintedTotal,
  });
  const worked = readWorkedTotal(stage, last, beat);
  if (worked.length > 0) return [...worked, nothing(PLAINNESS.stated)];

  const totals = readTotal(stage, last, beat);
  const recent = latest(last, CLAIM_REACH);
  const fits = fitsOf(stage, beat, recent);
  if (fits.some(({ played, remoteness }) => played.isEdited && remoteness === 0)) return [nothing(0)];
  if (!last) return [...totals, nothing(Math.min(figure.weight, PLAINNESS.unplaced))];

  const retold = asRetoldRoll(stage, last, beat);
  if (retold) return [retold, nothing(PLAINNESS.hinted)];

  const near = fits
    .filter(({ played, remoteness }) => !played.isEdited && remoteness < figure.weight + REMOTE.slight)
    .sort((a, b) => b.meaning.weight - a.meaning.weight || gapOf(a) - gapOf(b));
  const strainOf = ({ meaning }: Fit) => Math.max(0, figure.weight - meaning.weight) / 2;
  const costOf = (fit: Fit) => fit.remoteness + strainOf(fit);
  // A figure that is true in its obvious meaning has no other.
  if (!beat.isCorrection) {
    const total = totals.find(({ cost, confirms }) => confirms !== undefined && cost === 0);
    if (total) return [total];
    const obvious = near.find((fit) => costOf(fit) === 0 && isRight(fit, beat, recent));
    if (obvious) return [confirming(stage, last, beat, obvious, 0)];
  }

  const disputed: Fit[] = [];
  const claims = near.flatMap((fit) => {
    const { played, working, remoteness } = fit;
    if (isRight(fit, beat, recent)) return confirming(stage, last, beat, fit, costOf(fit));
    const isSettled = remoteness >= REMOTE.anothers && played.figures?.[working.name];
    if (isSettled || disputed.some((each) => each.played === played) || !isConceivable(stage.lexicon, fit)) return [];
    disputed.push(fit);
    return disputing(stage, last, beat, fit, costOf(fit) + strainOf(fit));
  });
  return [...totals, ...claims, nothing(costOfIgnoring(beat, fits, disputed, totals.length > 0))];
}

const gapOf = ({ meaning, working }: Fit) => Math.abs(Number(meaning.said) - Number(working.value)) || 0;

function costOfIgnoring(
  beat: FigureBeat,
  fits: readonly Fit[],
  disputed: readonly Fit[],
  mayBeATotal: boolean,
): number {
  const { weight } = beat.figure;
  const isAwaited = disputed.some(({ played }) => isOwnInitiative(played, beat.line) && !played.figures);
  if (isAwaited && weight >= PLAINNESS.alone && !beat.figure.isListed) return PLAINNESS.total;
  if (mayBeATotal) return weight;

  const nearest = Math.min(...fits.map(({ remoteness }) => remoteness));
  const isGiven = ({ played, working, remoteness, meaning }: Fit) =>
    remoteness === nearest &&
    meaning.weight >= weight &&
    working.expected === undefined &&
    (played.figures?.[working.name]?.figure.weight ?? 0) >= Math.min(weight, PLAINNESS.hinted);
  // Ahead of a new roll, the same value is given anew.
  const isFresh = disputed.some(
    ({ played, working, remoteness }) =>
      remoteness === 0 && played.at > beat.line.at && !played.figures?.[working.name],
  );
  if (!beat.isCorrection && !isFresh && nearest <= REMOTE.slight && fits.some(isGiven))
    return Math.min(weight, PLAINNESS.repeated);
  // The less clear it is what a figure is about, the less it weighs.
  return Math.min(weight, Math.max(PLAINNESS.unplaced, weight - 2 * nearest));
}
