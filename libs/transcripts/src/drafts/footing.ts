import { baseName, findCombatant, targetsOf, type Finding } from '#engine';
import { isTableTalk } from '../english/registers';
import type { Place } from '../scene/scene';
import type { FigureBeat } from '../script/beats';
import { LARGEST_SMALL_NUMBER } from '../script/meanings';
import type { Line } from '../script/script';
import { remarks } from '../script/sentences';
import { WIDEST_SLIP } from '../search/agreement';
import { NOTHING, type Candidate } from '../search/candidate';
import { PLAINNESS } from '../search/costs';
import { numbersIn } from '../search/numbers';
import type { Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { because, type Misgiving } from './misgiving';

/** For how many actions a table may leave its totals unsaid. */
const SEQUEL = 8;
/** How many actions on either side a figure could be about instead. */
const NEIGHBOURS = 3;
/** Within how many sentences a figure is answered. */
const REPLY = 4;

const WHY = {
  anotherAction:
    'This is the right figure for another kind of action, which may be told in words that were not understood.',
  notGoneBy: 'A running total is what the rules give, so the table may not have gone by this.',
  atOdds: 'What is said of this action does not hang together, so some of it may be misread.',
  startOfASum: 'Less the number that follows it, this is right, so it may be only the start of a sum.',
  putRight: 'Someone seems to put this right soon after.',
  obscure: 'Not all of the words around this were understood, and they may be about something else.',
  farOut: 'This number is so far out that it may be of something else.',
  anotherRoll: 'These words may be about another roll, of which they are true.',
  known: 'This number is also on a sheet or in an action nearby, and may be meant as that.',
  listed: 'This number stands in a list, with nothing to say what it is.',
};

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
    const doubt = (why: string | undefined, ...more: Place[]) =>
      why === undefined ? undefined : because(why, [beat.line.place, ...more]);
    if (this.fitsAnotherAction(played, finding)) return doubt(WHY.anotherAction);

    const unsaid = this.without(played, beat);
    const total = unsaid && this.nextTotal(played, unsaid, beat);
    if (total) return total.isAsSaid ? undefined : doubt(WHY.notGoneBy, total.beat.line.place);
    // The table's other figures bear it out if more of them are wrong without it.
    const others = played.step.findings.filter((each) => (played.figures?.[each.value ?? ''] ?? beat) !== beat);
    const support = (unsaid?.step.findings.length ?? 0) - others.length;
    if (support > 0) return undefined;

    if (support < 0 || this.isTrueAlone(played, finding)) return doubt(WHY.atOdds);
    if (this.startsASum(finding, beat)) return doubt(WHY.startOfASum);
    if (this.isPutRight(played, finding, beat)) return doubt(WHY.putRight);
    if (beat.figure.isObscure) return doubt(WHY.obscure);
    if (isTooSmall(beat, finding)) return doubt(WHY.farOut);
    return this.isTight(played, beat, value) ? undefined : doubt(this.otherMeaning(played, finding, beat));
  }

  private fitsAnotherAction({ previous, key, at, declaration }: Played, { value, claimed }: Finding): boolean {
    const { lexicon, rehearsal } = this.search.stage;
    if (!lexicon.wordsOf(declaration.type).usual || typeof claimed !== 'number') return false;
    return lexicon.rolledTypes
      .filter((type) => type !== declaration.type)
      .map((type) => rehearsal.play(previous, { key, at, declaration: { type, actor: declaration.actor } }))
      .some((other) =>
        other?.step.workings.some(
          (each) => each.name === value && each.value === claimed && claimed > LARGEST_SMALL_NUMBER,
        ),
      );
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
        // One that came before the figure was right when it was said, and only a correction would undo it.
        const isUnaccounted =
          choice.confirms === undefined || (isTotal && beat.line.at < said.line.at && !said.isCorrection);
        if (isUnaccounted && tells(beat, otherwise, asSaid)) return { beat, isAsSaid: false };
      }
    }
    return undefined;
  }

  /** It is what the rules give, and is wrong only by what else was read of the action. */
  private isTrueAlone(played: Played, { value, claimed }: Finding): boolean {
    const declaration = { ...played.declaration, claims: {}, modifiers: undefined };
    const byTheRules = this.search.stage.rehearsal.play(played.previous, { ...played, declaration });
    return byTheRules?.step.workings.some((each) => each.name === value && each.value === claimed) ?? false;
  }

  /** "3 damage, armor takes 1" */
  private startsASum({ claimed, expected }: Finding, { line }: FigureBeat): boolean {
    const explained = [...this.choices].flatMap(([beat, { confirms }]) =>
      beat.line === line && confirms ? beat.figure.token.number : [],
    );
    return line.tokens
      .slice(line.tokens.findIndex(({ number }) => number === claimed) + 1)
      .some(
        ({ number = NaN }) => !explained.includes(number) && Math.abs(number) === Number(claimed) - Number(expected),
      );
  }

  /** A later message, before the next roll, gives the right figure or says no. */
  private isPutRight({ step }: Played, { expected }: Finding, { line: said }: FigureBeat): boolean {
    const until = this.actions.slice(step.number).find(({ throws }) => throws)?.at ?? Infinity;
    const isReply = ({ at, entry }: Line) => at >= said.at && at < until && entry !== said.entry;
    const objects = (line: Line) =>
      line.kind === 'said' && isReply(line) && isTableTalk(line.register) && remarks(line, 'objection');
    return (
      [...this.choices].some(
        ([{ line, figure }, { value }]) => value === NOTHING && isReply(line) && figure.token.number === expected,
      ) || this.search.stage.script.slice(said.at, said.at + REPLY).some(objects)
    );
  }

  /** It has its label or its usual form, and one of those concerned said it, with no other roll in between. */
  private isTight(played: Played, beat: FigureBeat, value: string): boolean {
    const { line, figure } = beat;
    const { action, number } = played.step;
    const meaning = figure.claims.find(({ words }) => words.value === baseName(value)) ?? figure.claims[0];
    const isLabelled =
      meaning?.weight === PLAINNESS.habitual || (figure.isLabelled && meaning?.weight === PLAINNESS.stated);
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
      return isTrueOfAnother ? WHY.anotherRoll : undefined;
    }
    const known = numbersIn([
      workings.map((each) => each.expected ?? each.value),
      near.map(({ declaration }) => declaration.rolls),
      (played.previous ?? played).fight.combatants.map(({ sheet, hp, maxHp }) => [sheet, hp, maxHp]),
    ]);
    if (known.some((each) => Math.abs(each) === Math.abs(said))) return WHY.known;
    const isUnlabelled = figure.weight < PLAINNESS.total;
    if (figure.isListed && isUnlabelled) return WHY.listed;
    const isFarOff = typeof expected === 'number' && Math.abs(said - expected) > WIDEST_SLIP;
    return isFarOff ? WHY.farOut : undefined;
  }
}

/** "Need 5, phone" asks for minutes. */
function isTooSmall({ figure }: FigureBeat, { claimed, expected }: Finding): boolean {
  const isThreshold = figure.claims.some(({ words }) => words.known === 'threshold');
  return isThreshold && Number(claimed) < Math.min(Number(expected) - WIDEST_SLIP, Number(expected) / 3);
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
