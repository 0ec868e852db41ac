import { baseName, findCombatant, targetsOf, type Finding } from '#engine';
import type { FigureBeat } from '../script/beats';
import type { Candidate } from '../search/candidate';
import { PLAINNESS } from '../search/costs';
import { numbersIn } from '../search/numbers';
import type { Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { because, type Misgiving } from './misgiving';

/** For how many actions a table may leave its totals unsaid. */
const SEQUEL = 8;
/** How many actions on either side a figure could be about instead. */
const NEIGHBOURS = 3;
/** Slips are near misses: a term left out of a sum, or added twice. */
const WIDEST_SLIP = 25;

/**
 * How firmly a wrong figure is tied to the value that it is held against. The search only weighs the meanings that it
 * has words for, so a figure that is loosely tied may have one that it never tried.
 */
export class Footing {
  private readonly choices = new Map<FigureBeat, Candidate>();

  constructor(
    private readonly search: Search,
    private readonly actions: readonly Played[],
  ) {
    for (const [index, beat] of search.beats.entries()) {
      const choice = search.best[index + 1]?.choice;
      if (beat.kind === 'figure' && choice) this.choices.set(beat, choice);
    }
  }

  about(played: Played, finding: Finding, value: string): Misgiving | undefined {
    // A hit that nobody called rests on the figure which implies it.
    const beat = played.figures?.[value] ?? Object.values(played.figures ?? {}).at(-1);
    if (!beat || played.inferred?.includes(value)) return undefined;
    const unsaid = this.without(played, beat);
    const total = unsaid && this.nextTotal(played, unsaid, beat);
    if (total?.isAsSaid === false)
      return because('The next running total is what the rules give, so the table may not have gone by this.', [
        beat.line.place,
        total.beat.line.place,
      ]);
    const isBorneOut = total !== undefined || (unsaid?.step.findings.length ?? 0) >= played.step.findings.length;
    if (isBorneOut || this.isTight(played, beat, value)) return undefined;
    const why = this.otherMeaning(played, finding, beat);
    return why === undefined ? undefined : because(why, [beat.line.place]);
  }

  /** The action, had the figure not been said. */
  private without(played: Played, beat: FigureBeat): Played | undefined {
    const claims = Object.entries(played.declaration.claims ?? {}).filter(
      ([name]) => (played.figures?.[name] ?? beat) !== beat,
    );
    const declaration = { ...played.declaration, claims: Object.fromEntries(claims) };
    return this.search.stage.rehearsal.play(played.previous, { ...played, declaration });
  }

  /** The first running total that shows whether the table went by the figure. */
  private nextTotal(played: Played, unsaid: Played, said: FigureBeat) {
    const sequel = this.actions.slice(played.step.number - 1, played.step.number + SEQUEL);
    let otherwise: Played | undefined = unsaid;
    for (const [index, asSaid] of sequel.entries()) {
      if (index > 0) otherwise = this.search.stage.rehearsal.play(otherwise, asSaid);
      if (!otherwise) return undefined;
      const until = this.actions[asSaid.step.number]?.at ?? Infinity;
      for (const [beat, choice] of this.choices) {
        if (beat === said || beat.line.at < asSaid.at || beat.line.at >= until) continue;
        const isTotal = beat.figure.totals.some(({ total }) => total === choice.confirms);
        if (isTotal && tells(beat, asSaid, otherwise)) return { beat, isAsSaid: true };
        if (choice.confirms === undefined && tells(beat, otherwise, asSaid)) return { beat, isAsSaid: false };
      }
    }
    return undefined;
  }

  /** It has its label, and one of those concerned said it, with no other roll in between. */
  private isTight(played: Played, beat: FigureBeat, value: string): boolean {
    const { line, figure } = beat;
    const { action, number } = played.step;
    const meaning = figure.claims.find(({ words }) => words.value === baseName(value)) ?? figure.claims[0];
    const isLabelled = (meaning?.weight ?? 0) >= PLAINNESS.stated && !figure.isBare;
    const answered = played.previous?.fight.awaiting.map(({ by }) => by) ?? [];
    const isConcerned = [undefined, action.actor, ...targetsOf(action), ...answered].includes(line.fighter);
    const isOvertaken = this.actions
      .slice(number, number + NEIGHBOURS)
      .some(({ throws, at }) => throws && at < line.at);
    return isLabelled && isConcerned && !isOvertaken && this.choices.get(beat)?.cost === 0;
  }

  private otherMeaning(played: Played, { value, expected }: Finding, { figure }: FigureBeat): string | undefined {
    const { number } = played.step;
    const near = this.actions.slice(Math.max(0, number - 1 - NEIGHBOURS), number + NEIGHBOURS);
    const workings = near.flatMap(({ step }) =>
      step.workings.filter((each) => step.number !== number || (each.name !== value && each.expected === undefined)),
    );
    const said = figure.token.number;
    if (said === undefined) {
      const isTrueOfAnother = figure.claims.some((meaning) =>
        workings.some((each) => baseName(each.name) === meaning.words.value && each.value === meaning.said),
      );
      return isTrueOfAnother ? 'These words may be about another roll, of which they are true.' : undefined;
    }
    const known = numbersIn([
      workings.map((each) => each.expected ?? each.value),
      near.map(({ declaration }) => declaration.rolls),
      (played.previous ?? played).fight.combatants.map(({ sheet, hp, maxHp }) => [sheet, hp, maxHp]),
    ]);
    if (known.some((each) => Math.abs(each) === Math.abs(said)))
      return 'This number is also on a sheet or in an action nearby, and may be meant as that.';
    const isUnlabelled = figure.weight < PLAINNESS.habitual && figure.token.after === undefined;
    if (figure.isListed && isUnlabelled) return 'This number stands in a list, with nothing to say what it is.';
    const isFarOff = typeof expected === 'number' && Math.abs(said - expected) > WIDEST_SLIP;
    return isFarOff ? 'This number is so far out that it may be of something else.' : undefined;
  }
}

/** Whether a figure is someone's total after one course of the fight, and not after the other. */
function tells({ figure }: FigureBeat, one: Played, other: Played): boolean {
  return one.fight.combatants.some(
    ({ id, hp, maxHp }) =>
      hp !== findCombatant(other.fight, id)?.hp &&
      (figure.token.outOf ?? maxHp) === maxHp &&
      figure.totals.some(
        ({ total, said, weight }) =>
          weight >= PLAINNESS.hintedTotal && hp === Math.max(0, total === 'health' ? said : (maxHp ?? 0) - said),
      ),
  );
}
