import { countRolls, distributionsOf, isPossible, type Distribution, type FaceCount } from './sample';
import { evennessOf, luckOf, type Luck } from './tests-of-fairness';

export type DiceVerdict = 'too-few' | 'ordinary' | 'too-lucky' | 'too-unlucky' | 'uneven';

export interface DiceReport {
  readonly rolls: number;
  readonly distributions: readonly Distribution[];
  readonly luck: Luck;
  /** The chance that the most used die would be at least this uneven if fair; null with too few rolls of it. */
  readonly evenness: number | null;
  /** How many samples were tested alongside this one, itself included. */
  readonly tested: number;
  readonly verdict: DiceVerdict;
  readonly flagged: boolean;
  readonly summary: string;
}

export const FEWEST_ROLLS_TO_JUDGE = 30;

/** The chance, for each test, that it flags anyone at all in a community of fair rollers. Together under 1%. */
const FALSE_ALARMS = { luck: 0.006, evenness: 0.001 };

/** Judges one roller's dice from one source. Among many, someone is always lucky, so the bar rises with `tested`. */
export function judgeDice(rolled: readonly FaceCount[], tested: number): DiceReport {
  const sample = rolled.filter(isPossible);
  const distributions = distributionsOf(sample);
  const figures = {
    rolls: countRolls(sample),
    distributions,
    luck: luckOf(sample),
    evenness: distributions[0] ? evennessOf(distributions[0]) : null,
    tested: Math.max(tested, 1),
  };
  const verdict = verdictOn(figures);
  const flagged = verdict !== 'too-few' && verdict !== 'ordinary';
  return { ...figures, verdict, flagged, summary: summaryOf(verdict, figures) };
}

type Figures = Pick<DiceReport, 'rolls' | 'luck' | 'evenness' | 'tested'>;

/** Bonferroni's correction: each test's share of false alarms is divided among all the samples. */
function verdictOn({ rolls, luck, evenness, tested }: Figures): DiceVerdict {
  if (rolls < FEWEST_ROLLS_TO_JUDGE) return 'too-few';
  if (luck.p < FALSE_ALARMS.luck / tested) return luck.z > 0 ? 'too-lucky' : 'too-unlucky';
  if (evenness !== null && evenness < FALSE_ALARMS.evenness / tested) return 'uneven';
  return 'ordinary';
}

function summaryOf(verdict: DiceVerdict, { rolls, luck, evenness, tested }: Figures): string {
  const among = tested > 1 ? ` among the ${tested.toLocaleString('en')} samples tested` : '';
  const strays = `Fair dice stray this far ${howOften(luck.p)}`;
  switch (verdict) {
    case 'too-few':
      return `Too few rolls to judge: ${rolls}, and it takes ${FEWEST_ROLLS_TO_JUDGE}.`;
    case 'ordinary':
      return `${luck.z < 0 ? 'Unluckier' : 'Luckier'} than average over ${rolls} rolls. ${strays}, which is to be expected${among}.`;
    case 'too-lucky':
    case 'too-unlucky':
      return `Very ${luck.z < 0 ? 'unlucky' : 'lucky'} over ${rolls} rolls. ${strays}, which is too rare to put down to chance${among}.`;
    case 'uneven':
      return `Some faces come up far more than others. Fair dice are this uneven ${howOften(evenness ?? 1)}, which is too rare to put down to chance${among}.`;
  }
}

function howOften(chance: number): string {
  if (chance >= 0.1) return `${Math.round(chance * 100)}% of the time`;
  if (chance < 1e-9) return 'less than once in a billion';
  return `about once in ${Number((1 / chance).toPrecision(2)).toLocaleString('en')}`;
}
