import type { Finding } from '#engine';
import type { Place } from '../scene/scene';
import type { Played } from '../search/rehearsal';
import type { Misgivings } from './misgivings';

/** A breach that may be a misreading, with the question that settles it. */
export interface BreachQuestion {
  readonly id: string;
  readonly text: string;
  readonly places: Place[];
  readonly played: Played;
  readonly finding: Finding;
}

const LONGEST_ID = 100;
const MOST_SHOWN = 650;

/**
 * An answer may confirm only what its question showed. So an id names the value as well as the rule, and breaches
 * share a question only while it has room to show them all.
 */
export function breachQuestions(actions: readonly Played[], misgivings: Misgivings): BreachQuestion[] {
  const questions = new Map<string, { why: string; shown: string }>();
  const breaches = actions.flatMap((played) =>
    played.step.findings.flatMap((finding) => {
      const misgiving = misgivings.about(played, finding);
      if (!misgiving) return [];
      const message = finding.message.slice(0, MOST_SHOWN);
      const subject = [misgiving.id ?? `${played.key}:${finding.rule}`, finding.value ?? []].flat().join(':');
      const idOf = (part: number) => {
        const ending = part === 1 ? '' : `:${part}`;
        return `stands:${subject}`.slice(0, LONGEST_ID - ending.length) + ending;
      };
      let part = 1;
      while ((questions.get(idOf(part))?.shown.length ?? 0) + message.length > MOST_SHOWN) part++;
      const id = idOf(part);
      const question = questions.get(id) ?? { why: misgiving.why, shown: '' };
      question.shown += ` ${message}`;
      questions.set(id, question);
      const [opening] = played.throws ?? played.sentences ?? [];
      return { id, question, places: [...(opening ? [opening.place] : []), ...misgiving.places], played, finding };
    }),
  );
  return breaches.map(({ question: { why, shown }, ...breach }) => ({
    ...breach,
    text: `${why} The log seems to show this:${shown} Is it read rightly?`,
  }));
}
