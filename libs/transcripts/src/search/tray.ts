import { targetsOf, type DiceWords, type Draw } from '#engine';
import { readFate, readNotation, sum } from '../rolls/notation';
import { isSameVoice, type Throw } from '../script/script';
import type { Stage } from './candidate';
import { latest, type Declaration, type Played } from './rehearsal';

const REACH = 30;
const FATE_BLANK = 2;

/** With those that the bot dropped: which of them count is for the rules to say. */
export const facesOf = ({ roll }: Throw): number[] => [...roll.faces, ...(roll.dropped ?? [])];

export function modifierOf({ roll: { expression = '', faces, total, countsSuccesses } }: Throw): number {
  if (countsSuccesses || total === null) return 0;
  const { modifier } = readFate(expression) ?? readNotation(expression);
  return modifier ?? (faces.length === 1 ? total - sum(faces) : 0);
}

/** A roll and those after it, which an action takes as its rule asks for them. */
export class Tray {
  readonly taken = new Map<string, Throw[]>();
  private readonly drawn = new Map<string, number>();
  private readonly ahead: Throw[];
  private readonly parties: string[];

  constructor(
    private readonly stage: Stage,
    last: Played | undefined,
    private readonly line: Throw,
    private readonly declared: Declaration,
  ) {
    const spent = latest(last, REACH).flatMap(({ throws = [] }) => throws);
    this.ahead = stage.script
      .slice(line.at, line.at + REACH)
      .filter((each) => each.kind === 'throw')
      .filter((each) => each === line || (each.voice !== 'stranger' && !spent.includes(each)));
    this.parties = [declared.actor ?? '', ...targetsOf(declared)];
  }

  get throws(): Throw[] {
    return [...this.taken.values()].flat();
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
    const next = this.next();
    if (!next || this.drawn.has(dice.purpose) || !this.stage.lexicon.sidesOf(dice).includes(next.roll.sides ?? 0))
      return;
    const isLabelled = next.roll.label?.toLowerCase().includes(dice.purpose.toLowerCase());
    if (isLabelled || next.entry === this.line.entry || !this.opensAnAction(next)) this.taken.set(dice.purpose, [next]);
  }

  /** Someone's next free roll. Those of the other parties may come before it, and anybody else's ends the action. */
  private next(by = this.declared.actor): Throw | undefined {
    const { line, throws, parties } = this;
    // A GM rolls for anybody, and a stranger only for the one whom they are taken to play.
    const isTheirs = (each: Throw) =>
      each.fighter === undefined
        ? each.voice === 'gm' || (by === parties[0] && isSameVoice(each, line))
        : each.fighter === by;
    const free = this.ahead.filter((each) => !throws.includes(each));
    const mayBePassed = (each: Throw) =>
      parties.includes(each.fighter ?? '') && (by !== parties[0] || !isSameVoice(line, free.find(isTheirs) ?? line));
    const found = free.find((each) => isTheirs(each) || !mayBePassed(each));
    return found && isTheirs(found) ? found : undefined;
  }

  private opensAnAction({ roll: { sides } }: Throw): boolean {
    const { lexicon } = this.stage;
    return sides === null || lexicon.openingSides(this.declared.type).includes(sides);
  }
}

/** Faces that come to a bot's total, to see which way the rule goes. They are never written down. */
function standIns(thrown: Throw, { count, sides }: Draw): number[] {
  const { total, countsSuccesses, expression = '' } = thrown.roll;
  const blanks = readFate(expression) ? FATE_BLANK * count : 0;
  const pips = total === null ? count * Math.ceil(sides / 2) : total - modifierOf(thrown) + blanks;
  return Array.from({ length: count }, (_, index) => {
    if (countsSuccesses) return index < pips ? sides : 2;
    return Math.max(1, Math.min(sides, Math.floor((pips + index) / count)));
  });
}
