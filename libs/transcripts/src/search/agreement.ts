import { entryOf } from '#engine';
import { sum } from '../rolls/notation';
import type { FigureBeat } from '../script/beats';
import type { Lexicon } from '../script/lexicon';
import { PLAINNESS } from './costs';
import type { Fit } from './fits';
import { numbersIn } from './numbers';
import type { Played } from './rehearsal';

/** How far from the truth a number with no label may be, and still be taken for a slip. */
export const WIDEST_SLIP = 25;

/** Whether a figure is true, as a claim of this value. */
export const isRight = (fit: Fit, beat: FigureBeat, recent: readonly Played[]): boolean =>
  agrees(fit, beat) || isBesideThePoint(fit, beat, recent) || isOnTheWay(fit);

/** "7 damage" may be what the dice showed before armour was taken off, or all that the action did in the end. */
function isOnTheWay({ meaning: { said, words }, played: { throws = [], step } }: Fit): boolean {
  if (!words.loose) return false;
  const changes = step.facts.filter((fact) => fact.type === 'DamageTaken' || fact.type === 'HealthRestored');
  const totalFor = (id: string) => sum(changes.filter(({ combatant }) => combatant === id).map(({ amount }) => amount));
  return (
    throws.some(({ roll }) => said === roll.total || said === sum(roll.faces)) ||
    changes.some(({ combatant }) => said === totalFor(combatant))
  );
}

function agrees({ meaning: { said, words }, working: { value } }: Fit, { figure }: FigureBeat): boolean {
  // "AR 30" is the -30 of the sheet.
  const isUnsigned = typeof said === 'number' && !figure.token.isSigned && value === -said;
  return value === said || isUnsigned || (words.covers?.includes(value) ?? false);
}

/** Damage that was only what a hit would do, or that comes of something since: a botch, a burn, a blow sent back. */
function isBesideThePoint(
  { played, meaning: { said, words, weight }, working }: Fit,
  { line, figure }: FigureBeat,
  recent: readonly Played[],
): boolean {
  if (!words.implies || typeof said !== 'number') return false;
  const isDenied = Object.entries(words.implies).some(
    ([name, value]) => (entryOf(played.declaration.claims, name) ?? value) !== value,
  );
  const since = recent.slice(0, recent.indexOf(played));
  const wasTaken = [...since, played].some(({ step }) =>
    step.facts.some((fact) => fact.type === 'DamageTaken' && fact.amount === said),
  );
  const wasSentBack = since.some(
    ({ step, fight }) =>
      step.facts.some(({ type }) => type === 'ResponseSettled') &&
      fight.awaiting.some(({ action, details }) => action === step.number && numbersIn(details).includes(said)),
  );
  return (
    said === 0 ||
    wasTaken ||
    wasSentBack ||
    (working.value === 0 && weight >= PLAINNESS.hinted && (played.at > line.at || figure.isConditional || isDenied))
  );
}

/** A number with no label is no claim of something that it is nowhere near. */
export function isConceivable(
  lexicon: Lexicon,
  { played, meaning: { said, weight, words }, working: { value } }: Fit,
): boolean {
  const rule = entryOf(lexicon.rules[played.declaration.type]?.values, words.value);
  if (!rule?.schema.safeParse(said).success) return false;
  if (weight >= PLAINNESS.stated || typeof said !== 'number' || typeof value !== 'number') return true;
  return value === 0 ? weight >= PLAINNESS.hinted : isNear(said, value);
}

export const isNear = (said: number, value: number): boolean =>
  Math.abs(said - value) <= Math.max(2, Math.min(WIDEST_SLIP, Math.abs(value) / 2));
