import type { Beat, FigureBeat } from '../script/beats';
import { LARGEST_SMALL_NUMBER, type ClaimMeaning } from '../script/figures';
import { isSameVoice } from '../script/script';
import { isNear } from './agreement';
import { PLAINNESS } from './costs';
import { latest, type Played } from './rehearsal';
import type { Reading } from './search';

const ENOUGH = 2;
/** How many sentences from its roll a bare number may stand. */
const BESIDE = 3;

/**
 * A bare number says little, until a table has put the same value in the same way again and again. Gives the beats
 * with such figures weighed as plain statements, or undefined where that would change nothing.
 */
export function withHabits(beats: readonly Beat[], best: readonly Reading[]): Beat[] | undefined {
  const confirmed = new Map(
    beats.flatMap((beat, index) => (beat.kind === 'figure' ? [[beat, best[index + 1]?.choice.confirms] as const] : [])),
  );
  const [byForm, byPlace] = [habitsOfForm(confirmed), habitsOfPlace(confirmed, latest(best.at(-1)?.choice.last))];
  const weighed = beats.map((beat): Beat => {
    if (beat.kind !== 'figure' || confirmed.get(beat) || beat.line.voice === 'stranger') return beat;
    const { figure } = beat;
    const claim = byForm(beat) ?? byPlace(beat);
    if (!claim || figure.weight >= claim.weight) return beat;
    const claims = [claim, ...figure.claims.filter(({ words }) => words !== claim.words)];
    return { ...beat, figure: { ...figure, claims, weight: claim.weight } };
  });
  return weighed.some((beat, index) => beat !== beats[index]) ? weighed : undefined;
}

/** The value that each figure proved to be right as, if any. */
type Confirmed = ReadonlyMap<FigureBeat, string | undefined>;
type Habits = (beat: FigureBeat) => ClaimMeaning | undefined;

const isLarge = ({ figure }: FigureBeat) => (figure.token.number ?? 0) > LARGEST_SMALL_NUMBER;

/** Figures that are put in the same words mostly mean the same. */
function habitsOfForm(confirmed: Confirmed): Habits {
  const formOf = (beat: FigureBeat) =>
    `${beat.figure.form} ${isLarge(beat)} ${beat.ahead !== undefined} ${beat.line.register}`;
  const meanings = new Map<string, (string | undefined)[]>();
  for (const [beat, meaning] of confirmed) {
    const all = meanings.get(formOf(beat)) ?? [];
    meanings.set(formOf(beat), all);
    all.push(meaning);
  }
  return (beat) => {
    const all = meanings.get(formOf(beat)) ?? [];
    const claim = beat.figure.claims.find(({ words }) => {
      const count = all.filter((each) => each === words.value).length;
      return count >= ENOUGH * Math.max(1, all.length - count);
    });
    return claim && { ...claim, weight: PLAINNESS.habitual };
  };
}

/** A likely number beside a roll that has no threshold is that, the more so where the table never labels one. */
function habitsOfPlace(confirmed: Confirmed, actions: readonly Played[]): Habits {
  const unlabelled = [...confirmed].flatMap(([beat, meaning]) =>
    isLarge(beat) && beat.figure.weight < PLAINNESS.stated ? (meaning ?? []) : [],
  );
  const rolled = actions.filter(({ throws }) => throws?.length);
  return (beat) => {
    const { line, figure, ahead } = beat;
    const claim = figure.claims.find(({ words }) => words.known === 'threshold');
    if (!claim || !isLarge(beat) || figure.isConditional) return undefined;
    const isHabit = unlabelled.filter((value) => value === claim.words.value).length >= ENOUGH;
    const standsOut = figure.weight >= PLAINNESS.alone && !line.isQuestion;
    if (!isHabit && (!standsOut || figure.isListed)) return undefined;
    const played = rolled.find(({ throws, at }) => (ahead ? throws?.includes(ahead) : at < line.at));
    const [roll] = played?.throws ?? [];
    const working = played?.step.workings.find(({ name }) => name === claim.words.value);
    if (!roll || !working || (played?.figures?.[working.name] ?? beat) !== beat) return undefined;
    const isAnotherValue = !standsOut && played?.step.workings.some(({ value }) => value === claim.said);
    const isBeside =
      !isAnotherValue && Math.abs(roll.at - line.at) <= BESIDE && (line.voice === 'gm' || isSameVoice(roll, line));
    const isLikely = isBeside && isNear(Number(claim.said), Number(working.expected ?? working.value));
    return isLikely ? { ...claim, weight: isHabit && standsOut ? PLAINNESS.habitual : PLAINNESS.total } : undefined;
  };
}
