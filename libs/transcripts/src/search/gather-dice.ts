import { targetsOf, valuesOf, type DiceWords, type Draw, type Value } from '#engine';
import { readNotation, sum } from '../rolls/notation';
import { isSameVoice, type Throw } from '../script/script';
import type { Stage } from './candidate';
import { CLAIM } from './costs';
import type { Costed } from './fields';
import { latest, type Declaration, type Played } from './rehearsal';

const REACH = 30;

/** An action with the rolls that it takes. */
export interface Gathered {
  readonly declaration: Declaration;
  readonly throws: readonly Throw[];
}

/**
 * For a game that describes its dice: gives an action this roll and all else that its rule calls for, whoever rolled it
 * and in however many goes. Where a bot's total may not be the whole sum, there is a second way, without that claim.
 */
export function gatherDice(
  stage: Stage,
  last: Played | undefined,
  line: Throw,
  declared: Declaration,
): Costed<Gathered>[] {
  const dice = stage.lexicon.wordsOf(declared.type).dice ?? [];
  const tray = new Tray(stage, last, line, declared);
  const judged = stage.rehearsal.probe(last, declared, (draw) => tray.take(draw));
  if (!judged || tray.taken.size === 0) return [];
  const values = valuesOf(judged.step);
  const called = [...tray.taken];
  for (const each of dice) tray.takeSurplus(each);

  const [sure, unsure]: [Record<string, Value>, Record<string, Value>] = [{}, {}];
  for (const [purpose, [only, another]] of called) {
    const { value = '', total, keeps } = dice.find((each) => each.purpose === purpose) ?? {};
    if (!only || another || only.roll.total === null) continue;
    const own = values[value];
    if (facesOf(only).length === 0 && own !== undefined)
      sure[value] = only.roll.countsSuccesses ? only.roll.total : own;
    // `2d20+5` adds both dice, where the game keeps one.
    const isTheGamesSum = !keeps || only.roll.faces.length <= 1 || only.roll.dropped?.length;
    if (total && total.value in values && modifierOf(only) !== 0 && isTheGamesSum)
      (total.isSure || values[total.value] === only.roll.total ? sure : unsure)[total.value] = only.roll.total;
  }

  const throws = [...new Set([line, ...[...tray.taken.values()].flat()])];
  const way = (claims: Record<string, Value>, cost: number) => {
    const declaration = { ...declared, rolls: rollsOf(tray.taken), ...(Object.keys(claims).length > 0 && { claims }) };
    return { fields: { declaration, throws }, cost };
  };
  return [way({ ...sure, ...unsure }, 0), ...(Object.keys(unsure).length > 0 ? [way(sure, CLAIM.partialSum)] : [])];
}

function rollsOf(taken: ReadonlyMap<string, readonly Throw[]>) {
  const rolls = [...taken].map(([purpose, throws]) => [purpose, throws.flatMap(facesOf)] as const);
  return Object.fromEntries(
    rolls.flatMap(([purpose, faces]) =>
      faces.length === 0 ? [] : [[purpose, faces.length === 1 ? (faces[0] ?? 0) : faces]],
    ),
  );
}

/** With those that the bot dropped: which of them count is for the rules to say. */
export const facesOf = ({ roll }: Throw): number[] => [...roll.faces, ...(roll.dropped ?? [])];

function modifierOf({ roll: { expression, faces, total, countsSuccesses } }: Throw): number {
  if (countsSuccesses || total === null) return 0;
  return (
    (expression === undefined ? undefined : readNotation(expression).modifier) ??
    (faces.length === 1 ? total - sum(faces) : 0)
  );
}

/** The rolls around one, which an action takes as its rule asks for them. */
class Tray {
  readonly taken = new Map<string, Throw[]>();
  private readonly drawn = new Map<string, number>();
  private readonly ahead: Throw[];
  private readonly before: Throw | undefined;

  constructor(
    private readonly stage: Stage,
    last: Played | undefined,
    private readonly line: Throw,
    private readonly declared: Declaration,
  ) {
    const spent = latest(last, REACH).flatMap(({ throws = [] }) => throws);
    const near = stage.script
      .slice(Math.max(0, line.at - REACH), line.at + REACH)
      .filter((each) => each.kind === 'throw');
    const counts = (each: Throw) => each.voice !== 'stranger' && !spent.includes(each);
    this.ahead = near.filter((each) => each === line || (each.at > line.at && counts(each)));
    const previous = near.findLast(({ at }) => at < line.at);
    this.before = previous && counts(previous) ? previous : undefined;
  }

  take(draw: Draw): readonly number[] {
    const { purpose, count, sides } = draw;
    const from = this.drawn.get(purpose) ?? 0;
    const throws = this.taken.get(purpose) ?? [];
    const faces = () => throws.flatMap((each) => (facesOf(each).length > 0 ? facesOf(each) : standIns(each, draw)));
    while (faces().length < from + count) {
      const next = this.next(draw.by);
      const isFirst = faces().length <= from;
      const fits =
        next && ((next.roll.sides ?? sides) === sides || next === this.line || (isFirst && !this.opensAnAction(next)));
      if (!next || !fits || (!isFirst && faces().length + facesOf(next).length > from + count)) break;
      this.taken.set(purpose, throws);
      throws.push(next);
    }
    this.drawn.set(purpose, from + count);
    return Array.from({ length: count }, (_, index) => faces()[from + index] ?? Math.ceil(sides / 2));
  }

  /** Players often roll damage along with the attack, and it goes unused on a miss. */
  takeSurplus(dice: DiceWords): void {
    const next = this.next(undefined);
    if (!next || this.drawn.has(dice.purpose) || !this.stage.lexicon.sidesOf(dice).includes(next.roll.sides ?? 0))
      return;
    const isLabelled = next.roll.label?.toLowerCase().includes(dice.purpose.toLowerCase());
    if (isLabelled || next.entry === this.line.entry || !this.opensAnAction(next)) this.taken.set(dice.purpose, [next]);
  }

  /** The next free roll of the actor's or, with `by`, of another party's. A roll of anybody else's ends the action. */
  private next(by: string | undefined): Throw | undefined {
    const { line, declared } = this;
    const taken = [...this.taken.values()].flat();
    const free = this.ahead.filter((each) => !taken.includes(each));
    if (by === undefined || by === declared.actor) return free[0] && isSameVoice(free[0], line) ? free[0] : undefined;

    // Either of two who roll against each other may go first.
    if (this.before?.fighter === by && !taken.includes(this.before)) return this.before;
    const isTheirs = (each: Throw) => each !== line && (each.fighter ?? by) === by;
    const parties = targetsOf(declared);
    const found = free.find(
      (each) => isTheirs(each) || !(isSameVoice(each, line) || parties.includes(each.fighter ?? '')),
    );
    return found && isTheirs(found) ? found : undefined;
  }

  private opensAnAction({ roll: { sides } }: Throw): boolean {
    const { lexicon } = this.stage;
    return sides === null || lexicon.openingSides(this.declared.type).includes(sides);
  }
}

/** Faces that come to a bot's total, to see which way the rule goes. They are never written down. */
function standIns(thrown: Throw, { count, sides }: Draw): number[] {
  const { total, countsSuccesses } = thrown.roll;
  const pips = total === null ? count * Math.ceil(sides / 2) : total - modifierOf(thrown);
  return Array.from({ length: count }, (_, index) => {
    if (countsSuccesses) return index < pips ? sides : 2;
    return Math.max(1, Math.min(sides, Math.floor((pips + index) / count)));
  });
}
