import { PLAINNESS } from '../search/costs';
import type { Beat, FigureBeat } from './beats';
import { declarationBeats } from './declaration-beats';
import { figureBeats } from './figure-beats';
import type { Lexicon } from './lexicon';
import { isSameVoice, type Line, type Throw } from './script';

const CROSSED_ROLLS = 3;

export function beatsOf(script: readonly Line[], lexicon: Lexicon): Beat[] {
  const throws = withoutMisthrows(script, lexicon);
  const beats: Beat[] = [];
  let [rolled, messages] = [0, 0];
  for (const line of script) {
    if (line.kind === 'throw') {
      beats.push({ kind: 'roll', key: line.key, order: line.at, line });
      if (line === throws[rolled]) [rolled, messages] = [rolled + 1, 0];
      continue;
    }
    if (line.entry !== script[line.at - 1]?.entry) messages++;
    const around = {
      last: throws[rolled - 1],
      near: throws.slice(Math.max(0, rolled - 2), rolled + 1),
      next: throws.slice(rolled, rolled + CROSSED_ROLLS),
      messages,
    };
    const figures = figureBeats(script, line, lexicon, around);
    beats.push(...declarationBeats(script, line, lexicon, around));
    for (const figure of figures) beats.push(figure.isCorrection ? besideWhatItCorrects(figure, beats) : figure);
  }
  const line = script.at(-1);
  return line ? [...beats, { kind: 'end', key: 'end', order: script.length, line }] : beats;
}

/** What was said for a roll is for the next one, where the roller picked up a die that the game does not have. */
function withoutMisthrows(script: readonly Line[], { sides }: Lexicon): Throw[] {
  return script
    .filter((line) => line.kind === 'throw')
    .filter((each, index, throws) => {
      const next = throws[index + 1];
      return each.roll.sides === null || sides.includes(each.roll.sides) || !next || !isSameVoice(next, each);
    });
}

/** A bare correction is about the same roll as the figure that its author gave last. */
function besideWhatItCorrects(correction: FigureBeat, beats: readonly Beat[]): FigureBeat {
  const { line, figure } = correction;
  const earlier = beats
    .slice(-30)
    .findLast((beat) => beat.kind === 'roll' || (beat.kind === 'figure' && isSameVoice(beat.line, line)));
  if (earlier?.kind !== 'figure' || figure.weight > PLAINNESS.alone) return correction;
  return { ...correction, ahead: earlier.ahead, order: Math.max(line.at, earlier.order) };
}
