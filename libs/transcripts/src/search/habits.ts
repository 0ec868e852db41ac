import type { Beat, FigureBeat } from '../script/beats';
import { PLAINNESS } from './costs';
import type { Reading } from './search';

const ENOUGH = 2;

const habitOf = ({ figure, ahead, line }: FigureBeat) => `${figure.form} ${ahead !== undefined} ${line.register}`;

/**
 * A bare number says little, until a table has put the same value in the same way again and again. Gives the beats
 * with such figures weighed as plain statements, or undefined where that would change nothing.
 */
export function withHabits(beats: readonly Beat[], best: readonly Reading[]): Beat[] | undefined {
  const meanings = new Map<string, (string | undefined)[]>();
  for (const [index, beat] of beats.entries()) {
    if (beat.kind !== 'figure') continue;
    const all = meanings.get(habitOf(beat)) ?? [];
    all.push(best[index + 1]?.choice.confirms);
    meanings.set(habitOf(beat), all);
  }
  const usual = new Map(
    [...meanings].map(([habit, all]) => {
      const counts = [...new Set(all)].map((meaning) => ({
        meaning,
        count: all.filter((each) => each === meaning).length,
      }));
      return [
        habit,
        counts.find(({ meaning, count }) => meaning && count >= ENOUGH && count >= ENOUGH * (all.length - count))
          ?.meaning,
      ];
    }),
  );

  const weighed = beats.map((beat, index): Beat => {
    if (beat.kind !== 'figure' || best[index + 1]?.choice.confirms || beat.line.voice === 'stranger') return beat;
    const { figure } = beat;
    const claim = figure.claims.find(({ words }) => words.value === usual.get(habitOf(beat)));
    if (!claim || figure.weight >= PLAINNESS.habitual) return beat;
    const claims = [{ ...claim, weight: PLAINNESS.habitual }, ...figure.claims.filter((each) => each !== claim)];
    return { ...beat, figure: { ...figure, claims, weight: PLAINNESS.habitual } };
  });
  return weighed.some((beat, index) => beat !== beats[index]) ? weighed : undefined;
}
