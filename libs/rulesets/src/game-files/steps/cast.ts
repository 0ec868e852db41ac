import { entryOf, type Value } from '#engine';
import { FEATURES, totalOf } from '../formulas/dice';
import { GAME_LIMITS } from '../limits';
import type { Turn } from './plan';

/** One roll, with every formula of its step worked out. */
export interface Cast {
  readonly purpose: string;
  readonly rule: string;
  readonly by: string;
  readonly count: number;
  readonly sides: number;
  /** What is taken off each face: 2 for Fate dice. */
  readonly offset: number;
  readonly keep?: { readonly count: number; readonly highest: boolean };
  readonly explode?: number;
  readonly succeeds?: (face: number) => boolean;
  /** The step can only ever roll one die. */
  readonly isSingle: boolean;
  /** More dice of this purpose may follow, for another target. */
  readonly more: boolean;
  /** The value that is the dice and `bonus` together. */
  readonly total?: { readonly value: string; readonly bonus: number };
  readonly features: ReadonlySet<string>;
}

export function keptOf({ keep, offset }: Cast, faces: readonly number[]): readonly number[] {
  const kept = keep ? faces.toSorted((a, b) => (keep.highest ? b - a : a - b)).slice(0, keep.count) : faces;
  return offset === 0 ? kept : kept.map((face) => face - offset);
}

export function scoreOf({ succeeds }: Cast, kept: readonly number[]): number {
  return succeeds ? kept.filter(succeeds).length : totalOf(kept);
}

/** The least and the most that the dice can score. */
export function rangeOf({ count, sides, offset, keep, explode, succeeds }: Cast): [number, number] {
  const counted = Math.min(count, keep?.count ?? count);
  const most = explode === undefined ? counted : Infinity;
  return succeeds ? [0, most] : [counted * (1 - offset), most * (sides - offset)];
}

/** Asks the table for the dice, and gives every face. */
export function facesOf(turn: Turn, cast: Cast): readonly number[] {
  const { table } = turn;
  const { purpose, count, sides, by, rule, explode, total, more } = cast;
  if (count === 0) return [];
  if (cast.isSingle) {
    const impliedBy = total && { value: total.value, less: total.bonus - cast.offset };
    return [table.roll(purpose, { by, sides, impliedBy })];
  }

  const impliedBy = total && {
    value: total.value,
    faces(claimed: number) {
      turn.isOnTrust ||= [...cast.features].some((feature) => feature !== 'natural' || cast.succeeds);
      return facesScoring(cast, claimed - total.bonus);
    },
  };
  const options = { by, sides, rule, alike: (faces: readonly number[]) => keyOf(cast, faces) };
  if (explode === undefined) return table.rollPool(purpose, count, { ...options, impliedBy, more });

  const exploding = (faces: readonly number[]) => faces.filter((face) => face >= explode).length;
  const waves = (take: (count: number) => readonly number[]) => {
    const faces = [...take(count)];
    for (let wave = 0, last: readonly number[] = faces; wave < GAME_LIMITS.explosions && !table.lacksDice; wave++) {
      const next = Math.min(exploding(last), GAME_LIMITS.dice - faces.length);
      if (next <= 0) break;
      faces.push(...(last = take(next)));
    }
    return faces;
  };
  // A bot may sort its dice, so that those which were added cannot be told from the first. Their number still can.
  const reported = [entryOf(turn.action.rolls, purpose) ?? []].flat();
  const isOnlyATotal = reported.length === 0 && entryOf(turn.action.claims, total?.value ?? '') !== undefined;
  let taken = 0;
  if (reported.length > 0) waves((wanted) => reported.slice(taken, (taken += wanted)));
  if (isOnlyATotal || (!more && taken !== reported.length))
    return table.rollPool(purpose, count + exploding(reported), { ...options, impliedBy });
  return waves((wanted) => table.rollPool(purpose, wanted, { ...options, more: true }));
}

/** Rolls with the same key lead to the same outcome. */
function keyOf(cast: Cast, faces: readonly number[]): Value {
  const { features, explode, keep } = cast;
  const isWhole = explode !== undefined && (keep !== undefined || features.has('matches'));
  const kept = isWhole ? faces : keptOf(cast, faces);
  if (isWhole || features.has('dice')) return `all ${kept.toSorted((a, b) => a - b).join(' ')}`;
  const asked = [...features].map((feature) => `${feature} ${FEATURES[feature]?.(kept)}`);
  return [scoreOf(cast, kept), faces.filter((face) => face >= (explode ?? Infinity)).length, ...asked].join(' ');
}

/** Stands in for dice of which only the score is known, as near to it as the dice can come. */
function facesScoring(cast: Cast, score: number): number[] {
  const { count, sides, offset, keep, explode, succeeds } = cast;
  const counted = Math.min(count, keep?.count ?? count);
  const needed = explode === undefined ? 0 : Math.ceil(succeeds ? score : score / sides);
  const length = Math.min(GAME_LIMITS.dice, Math.max(1, counted, needed));
  if (succeeds) {
    const [good, bad] = succeeds(sides) ? [sides, succeeds(2) ? 1 : 2] : [1, sides];
    return Array.from({ length }, (_, index) => (index < score ? good : bad));
  }
  const pips = Math.max(length, Math.min(length * sides, score + length * offset));
  return Array.from({ length }, (_, index) => Math.floor((pips + index) / length));
}
