import { valuesOf, type Value } from '#engine';
import type { Throw } from '../script/script';
import type { Stage } from './candidate';
import { CLAIM } from './costs';
import type { Costed } from './fields';
import type { Declaration, Played } from './rehearsal';
import { facesOf, modifierOf, Tray } from './tray';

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
  if (!judged || !tray.throws.includes(line)) return [];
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

  const throws = tray.throws.toSorted((a, b) => a.at - b.at);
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
