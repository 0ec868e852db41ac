import { baseName, entryOf, LIMITS, type Assumption, type Finding } from '#engine';
import type { Place } from '../scene/scene';
import type { Beat } from '../script/beats';
import { NOTHING, type Candidate } from '../search/candidate';
import { PLAUSIBLE } from '../search/costs';
import { tellRoll } from '../search/labels';
import { UNFINISHED } from '../search/read-end';
import { ROSTER_QUESTION, type Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { breachQuestions, type BreachQuestion } from './breach-questions';
import type { Question } from './draft.types';
import { Misgivings } from './misgivings';
import { breachId, idOf, rivalsOf, type Rival } from './rivals';

/** An assumption of one action, with its lines as places. */
export type Assumed = Omit<Assumption, 'source'> & { readonly places: readonly Place[] };

const WEIGHT = { winner: 100, breach: 50, rivalBreach: 30, harm: 10 };
/** A rival that changes no finding and no winner must be nearly as good as the draft to be worth a question. */
const CLOSE_CALL = 1.5;
const MOST_CHOICES = 8;
const MOST_WORDS = 900;
const YES = { value: 'yes', label: 'Yes: it happened as it is read' };
const NO = { value: 'no', label: 'No: something was misread or left out' };
const NO_ENDING = { value: NOTHING, label: 'No: the fight did not end there' };

/** What to ask staff of a draft, and which of its breaches wait on the answers. */
export class Questions {
  private readonly weighed = new Map<string, { question: Question; weight: number }>();
  private readonly assumed = new Map<Played, Assumed[]>();

  constructor(
    private readonly searches: readonly [Search, ...Search[]],
    private readonly actions: readonly Played[],
    private readonly answers: Readonly<Record<string, string>>,
  ) {
    const [draft] = searches;
    const rivals = rivalsOf(searches)
      .filter((rival) => weightOf(rival) > 0)
      .sort((a, b) => a.margin - b.margin);
    for (let at = 0; at < draft.best.length; at++)
      this.askAboutBeat(
        at,
        rivals.filter(({ partsAt }) => partsAt === at),
      );
    const misgivings = new Misgivings(draft, actions);
    for (const breach of breachQuestions(actions, misgivings)) this.askAboutBreach(breach);
  }

  /** Those that are open come first, the weightiest before the rest. */
  get asked(): Question[] {
    return [...this.weighed.values()]
      .sort((a, b) => Number(a.question.answered) - Number(b.question.answered) || b.weight - a.weight)
      .map(({ question }) => question);
  }

  assumptionsOf(played: Played): Assumed[] {
    return (this.assumed.get(played) ?? []).slice(0, LIMITS.assumptions);
  }

  private askAboutBeat(at: number, rivals: readonly Rival[]): void {
    const [{ best, beats }] = this.searches;
    const [reading, beat] = [best[at], beats[at - 1]];
    const id = beat?.key ?? ROSTER_QUESTION;
    const answered = reading?.choice.value === entryOf(this.answers, id);
    if (!reading || (rivals.length === 0 && !answered)) return;

    const openings = beat ? [] : this.searches.flatMap((search) => search.best[0]?.choice ?? []);
    const others = answered
      ? (reading.choices?.toSorted((a, b) => a.cost - b.cost) ?? openings)
      : rivals.map(({ choice }) => choice);
    const choices = distinct([reading.choice, ...others])
      .slice(0, MOST_CHOICES)
      .map(({ value, label }) => ({ value, label: label().slice(0, MOST_WORDS) }));
    // However unlikely the search finds it, staff must be able to say that a fight went on.
    const goingOn = goingOnAt(beat, [reading.choice, ...others], best[at - 1]?.choice);
    if (goingOn && !choices.some(({ value }) => value === goingOn.value)) choices.splice(MOST_CHOICES - 1, 1, goingOn);
    const question = {
      id,
      text: this.textOf(beat),
      places: beat ? [beat.line.place] : [],
      choices,
      chosen: reading.choice.value,
      answered,
    };
    this.weighed.set(id, { question, weight: Math.max(0, ...rivals.map(weightOf)) });

    if (answered) return this.noteAnswer(question, others);
    for (const played of this.actions) this.noteRivals(question, played, rivals);
    this.noteUnanswered(question, rivals);
  }

  /** A breach that only another reading of a whole action has is no doubt, yet the audit must not seem to rule it out. */
  private noteUnanswered(question: Question, rivals: readonly Rival[]): void {
    const accusing = rivals.filter(({ accuses }) => accuses.size > 0).map(({ choice }) => choice);
    const isNoted = [...this.assumed.values()].flat().some(({ id }) => id === question.id);
    if (accusing.length === 0 || isNoted) return;
    const concerned =
      this.concernedBy(question) ??
      this.actions.find((played) => rivals.some(({ accuses }) => accuses.has(idOf(played))));
    if (concerned) this.assume(concerned, assumptionOf(question, distinct(accusing).slice(0, 3)));
  }

  private concernedBy({ id }: Question): Played | undefined {
    return this.actions.find(({ key, figures = {} }) =>
      [key, ...Object.values(figures).map((figure) => figure.key)].includes(id),
    );
  }

  /** The record keeps what staff chose, beside the action that it was about. */
  private noteAnswer(question: Question, others: readonly Candidate[]): void {
    const concerned = this.concernedBy(question);
    const passedOver = distinct(others).filter(({ value }) => value !== question.chosen);
    if (concerned) this.assume(concerned, { ...assumptionOf(question, passedOver.slice(0, 3)), answer: 'assumed' });
  }

  /** A breach is a doubt where a rival lacks it, and so is one that only a rival has. */
  private noteRivals(question: Question, played: Played, rivals: readonly Rival[]): void {
    const isCleared = (finding: Finding, { clears }: Rival) => clears.has(breachId(played, finding));
    const { findings } = played.step;
    const clearing = rivals.filter((rival) => findings.some((finding) => isCleared(finding, rival)));
    if (clearing.length > 0) {
      const breaches = findings.filter((finding) => clearing.some((rival) => isCleared(finding, rival))).map(breachOf);
      return this.assume(played, {
        ...assumptionOf(
          question,
          clearing.map(({ choice }) => choice),
        ),
        breaches,
      });
    }
    for (const { choice, accuses } of rivals) {
      // An assumption holds no value that is worked out for each target, so such a rival is only asked about.
      const claims = Object.fromEntries(
        Object.entries(accuses.get(idOf(played)) ?? {}).filter(([name]) => name === baseName(name)),
      );
      if (Object.keys(claims).length > 0) return this.assume(played, { ...assumptionOf(question, [choice]), claims });
    }
  }

  private askAboutBreach({ id, text, places, played, finding }: BreachQuestion): void {
    const given = [YES, NO].find(({ value }) => value === entryOf(this.answers, id));
    const question = {
      id,
      text,
      places,
      choices: [YES, NO],
      chosen: (given ?? YES).value,
      answered: given !== undefined,
    };

    // One question at a time: this one is put if the breach outlasts the other.
    const isAsked = this.assumed
      .get(played)
      ?.some(({ breaches, answer }) => !answer && breaches?.some(({ rule }) => rule === finding.rule));
    if (!isAsked || given) this.weighed.set(id, { question, weight: WEIGHT.breach });
    this.assume(played, {
      id,
      question: text,
      assumed: YES.label,
      otherwise: NO.label,
      places,
      breaches: [breachOf(finding)],
      ...(given && { answer: given === YES ? 'assumed' : 'otherwise' }),
    });
  }

  private assume(played: Played, assumption: Assumed): void {
    this.assumed.set(played, [...(this.assumed.get(played) ?? []), assumption]);
  }

  private textOf(beat: Beat | undefined): string {
    if (!beat) return 'Who was in the fight from its start, and in which order?';
    const { fighter, speaker, place } = beat.line;
    const who = fighter === undefined ? (speaker ?? 'someone') : this.searches[0].stage.nameOf(fighter);
    switch (beat.kind) {
      case 'roll':
        return `What is ${who}'s ${tellRoll(beat.line)} on line ${place.line}?`.slice(0, MOST_WORDS);
      case 'figure':
        return `What does ${who} mean by "${beat.figure.token.word}" on line ${place.line}?`;
      case 'declaration':
      case 'join':
        return `Does ${who} declare an action on line ${place.line}?`;
      case 'end':
        return 'The log stops with no result. How did the fight end?';
    }
  }
}

/** The choice that the fight did not end at a beat, if any of its readings ends it there. */
function goingOnAt(beat: Beat | undefined, readings: readonly Candidate[], before: Candidate | undefined) {
  if (beat?.kind === 'end') return UNFINISHED;
  const ends = readings.some(({ last }) => last?.fight.result && last.fight.result !== before?.last?.fight.result);
  return beat?.kind === 'declaration' && ends ? NO_ENDING : undefined;
}

function assumptionOf({ id, text, choices, places }: Question, others: readonly Candidate[]): Assumed {
  const otherwise = others.map(({ label }) => label()).join('; or: ');
  return {
    id,
    question: text,
    assumed: choices[0]?.label ?? '',
    otherwise: otherwise.slice(0, MOST_WORDS) || 'Something else',
    places,
  };
}

const breachOf = ({ rule, value }: Finding) => ({ rule, ...(value !== undefined && { value }) });

const distinct = (choices: readonly Candidate[]) =>
  choices.filter((choice, index) => choices.findIndex(({ value }) => value === choice.value) === index);

function weightOf({ changesWinner, clears, accuses, changesHarm, margin }: Rival): number {
  const isDoubt = [...accuses.values()].some((claims) => Object.keys(claims).length > 0);
  const weight =
    (changesWinner ? WEIGHT.winner : 0) +
    (clears.size > 0 ? WEIGHT.breach : 0) +
    (isDoubt || (accuses.size > 0 && margin < CLOSE_CALL) ? WEIGHT.rivalBreach : 0) +
    (changesHarm && margin < CLOSE_CALL ? WEIGHT.harm : 0);
  return weight > 0 ? weight + PLAUSIBLE - Math.max(0, margin) : 0;
}
