import type { Beat, FigureBeat } from '../script/beats';
import { LARGEST_SMALL_NUMBER, type ClaimMeaning } from '../script/meanings';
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

function tally(keys: readonly string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/** Figures that are put in the same words mostly mean the same. */
function habitsOfForm(confirmed: Confirmed): Habits {
  const formOf = (beat: FigureBeat) =>
    `${beat.figure.form} ${isLarge(beat)} ${beat.ahead !== undefined} ${beat.line.register}`;
  const timesUsed = tally([...confirmed.keys()].map(formOf));
  const timesMeant = tally([...confirmed].map(([beat, meaning]) => `${formOf(beat)} ${meaning}`));
  return (beat) => {
    const form = formOf(beat);
    const claim = beat.figure.claims.find(({ words }) => {
      const count = timesMeant(`${form} ${words.value}`);
      return count >= ENOUGH * Math.max(1, timesUsed(form) - count);
    });
    return claim && { ...claim, weight: PLAINNESS.habitual };
  };
}

/** A likely number beside a roll that has no threshold is that, the more so where the table never labels one. */
function habitsOfPlace(confirmed: Confirmed, actions: readonly Played[]): Habits {
  const timesUnlabelled = tally(
    [...confirmed].flatMap(([beat, meaning]) =>
      isLarge(beat) && beat.figure.weight < PLAINNESS.stated ? (meaning ?? []) : [],
    ),
  );
  const rolledAt = new Map(actions.flatMap((played) => (played.throws ?? []).map(({ at }) => [at, played] as const)));
  const actionBeside = ({ line, ahead }: FigureBeat) =>
    Array.from({ length: BESIDE }, (_, index) => line.at + (ahead ? index + 1 : -index - 1))
      .filter((at) => (ahead?.at ?? at) === at)
      .map((at) => rolledAt.get(at))
      .find(Boolean);

  return (beat) => {
    const { line, figure } = beat;
    const claim = figure.claims.find(({ words }) => words.known === 'threshold');
    if (!claim || !isLarge(beat) || figure.isConditional) return undefined;
    const isHabit = timesUnlabelled(claim.words.value) >= ENOUGH;
    const standsOut = figure.weight >= PLAINNESS.alone && !line.isQuestion;
    if (!isHabit && (!standsOut || figure.isListed)) return undefined;

    const { throws: [roll] = [], figures, step } = actionBeside(beat) ?? {};
    const working = step?.workings.find(({ name }) => name === claim.words.value);
    if (!roll || !working || (figures?.[working.name] ?? beat) !== beat) return undefined;
    if (line.voice !== 'gm' && !isSameVoice(roll, line)) return undefined;
    const isAnotherValue = !standsOut && step?.workings.some(({ value }) => value === claim.said);
    if (isAnotherValue || !isNear(Number(claim.said), Number(working.expected ?? working.value))) return undefined;
    return { ...claim, weight: isHabit && standsOut ? PLAINNESS.habitual : PLAINNESS.total };
  };
}
