import { baseName, findCombatant, targetsOf, type Finding } from '#engine';
import { isTableTalk } from '../english/registers';
import type { FigureBeat } from '../script/beats';
import { LARGEST_SMALL_NUMBER } from '../script/figures';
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
const FAR_OUT = 'This number is so far out that it may be of something else.';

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
    if (this.fitsAnotherAction(played, finding))
      return because(
        'This is the right figure for another kind of action, which may be told in words that were not understood.',
        [beat.line.place],
      );
    const unsaid = this.without(played, beat);
    const total = unsaid && this.nextTotal(played, unsaid, beat);
    if (total?.isAsSaid === false)
      return because('The next running total is what the rules give, so the table may not have gone by this.', [
        beat.line.place,
        total.beat.line.place,
      ]);
    const others = played.step.findings.filter((each) => (played.figures?.[each.value ?? ''] ?? beat) !== beat);
    const isBorneOut = total !== undefined || (unsaid?.step.findings.length ?? 0) > others.length;
    if (isBorneOut) return undefined;
    const why =
      this.contradiction(played, finding, beat, (unsaid?.step.findings.length ?? 0) < others.length) ??
      strangeness(beat, finding) ??
      (this.isTight(played, beat, value) ? undefined : this.otherMeaning(played, finding, beat));
    return why === undefined ? undefined : because(why, [beat.line.place]);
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
        if (choice.confirms === undefined && tells(beat, otherwise, asSaid)) return { beat, isAsSaid: false };
      }
    }
    return undefined;
  }

  /** The table's other words on the action fit the rules, and not this figure. */
  private contradiction(
    played: Played,
    finding: Finding,
    said: FigureBeat,
    spoilsAnother: boolean,
  ): string | undefined {
    const declaration = { ...played.declaration, claims: {}, modifiers: undefined };
    const byTheRules = this.search.stage.rehearsal.play(played.previous, { ...played, declaration });
    const isTrue = byTheRules?.step.workings.some(
      ({ name, value }) => name === finding.value && value === finding.claimed,
    );
    if (spoilsAnother || isTrue)
      return 'What is said of this action does not hang together, so some of it may be misread.';
    const { tokens } = said.line;
    const explained = [...this.choices].flatMap(([beat, { confirms }]) =>
      beat.line === said.line && confirms ? beat.figure.token.number : [],
    );
    const rest = tokens
      .slice(tokens.findIndex(({ number }) => number === finding.claimed) + 1)
      .filter(({ number }) => !explained.includes(number));
    if (rest.some(({ number = NaN }) => Math.abs(number) === Number(finding.claimed) - Number(finding.expected)))
      return 'Less the number that follows it, this is right, so it may be only the start of a sum.';
    const until = this.actions.slice(played.step.number).find(({ throws }) => throws)?.at ?? Infinity;
    const isPutRight = [...this.choices].some(
      ([{ line, figure }, { value }]) =>
        value === NOTHING &&
        line.at >= said.line.at &&
        line.at < until &&
        line.entry !== said.line.entry &&
        figure.token.number === finding.expected,
    );
    const objects = (line: Line) =>
      line.kind === 'said' &&
      line.entry !== said.line.entry &&
      isTableTalk(line.register) &&
      remarks(line, 'objection');
    const isDisputed = this.search.stage.script
      .slice(said.line.at, Math.min(until, said.line.at + REPLY))
      .some(objects);
    return isPutRight || isDisputed ? 'Someone seems to put this right soon after.' : undefined;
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
      return isTrueOfAnother ? 'These words may be about another roll, of which they are true.' : undefined;
    }
    const known = numbersIn([
      workings.map((each) => each.expected ?? each.value),
      near.map(({ declaration }) => declaration.rolls),
      (played.previous ?? played).fight.combatants.map(({ sheet, hp, maxHp }) => [sheet, hp, maxHp]),
    ]);
    if (known.some((each) => Math.abs(each) === Math.abs(said)))
      return 'This number is also on a sheet or in an action nearby, and may be meant as that.';
    const isUnlabelled = figure.weight < PLAINNESS.total;
    if (figure.isListed && isUnlabelled) return 'This number stands in a list, with nothing to say what it is.';
    const isFarOff = typeof expected === 'number' && Math.abs(said - expected) > WIDEST_SLIP;
    return isFarOff ? FAR_OUT : undefined;
  }
}

function strangeness({ figure }: FigureBeat, { claimed, expected }: Finding): string | undefined {
  if (figure.isObscure)
    return 'Not all of the words around this were understood, and they may be about something else.';
  const isThreshold = figure.claims.some(({ words }) => words.known === 'threshold');
  return isThreshold && Number(claimed) < Number(expected) - WIDEST_SLIP && 3 * Number(claimed) < Number(expected)
    ? FAR_OUT
    : undefined;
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
