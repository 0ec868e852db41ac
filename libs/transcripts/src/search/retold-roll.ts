import type { FigureBeat } from '../script/beats';
import { isSameVoice } from '../script/script';
import type { Candidate, Stage } from './candidate';
import type { Played } from './rehearsal';

/** "73, not 37": whoever tells their own roll may mistype it. What they made of the wrong number goes with it. */
export function asRetoldRoll({ rehearsal }: Stage, last: Played, beat: FigureBeat): Candidate | undefined {
  const { line, figure, isCorrection } = beat;
  const [first] = last.throws ?? [];
  if (!first?.roll.told || !isCorrection || !isSameVoice(first, line)) return undefined;
  const [wrong, right] = [first.roll.total, figure.token.number];
  const namesTheWrongOne = (figure.echo ?? wrong) === wrong && line.tokens.some(({ number }) => number === wrong);
  if (!right || right === wrong || figure.token.mark || figure.isLabelled || !namesTheWrongOne) return undefined;

  const rolls = Object.fromEntries(
    Object.entries(last.declaration.rolls ?? {}).map(([purpose, face]) => [purpose, face === wrong ? right : face]),
  );
  const revised = rehearsal.revise(last, last, {
    declaration: { ...last.declaration, rolls, claims: {} },
    figures: {},
    sentences: [...(last.sentences ?? []), line],
  });
  const label = () => `The roll was ${right}, not ${wrong}`;
  return revised && { value: `roll ${last.key}`, label, cost: 0, last: revised };
}
