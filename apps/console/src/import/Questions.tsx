import { ENTRANCE_QUESTION } from '@application/imports/imports.types';
import { entryOf } from '#engine';
import type { Place } from '#transcripts';
import { withLeadIn } from '../doubts/lead-in';
import { QuestionCard } from '../doubts/QuestionCard';
import { Card } from '../ui';
import { CitedLines } from './CitedLines';
import { mended } from './plan';
import { useWork } from './use-work';
import type { DraftProps } from './Verdict';

function inContext(places: readonly Place[]): Place[] {
  const linesIn = (log: number) => places.filter((place) => place.log === log).map(({ line }) => line);
  return places.flatMap(({ log }) => withLeadIn(linesIn(log)).map((line) => ({ log, line })));
}

/** The weightiest first, each with the doubts that it settles. An answered one stays, and can be changed. */
export function Questions({ draft, waits }: DraftProps) {
  const { plan, change } = useWork();
  const shown = draft.questions.filter(({ id }) => !waits || id.startsWith(ENTRANCE_QUESTION));
  if (shown.length === 0) return null;
  const answer = (id: string, value: string) =>
    change((before) => mended(before, { answers: { ...before.mends.answers, [id]: value } }));

  return (
    <Card title="Questions">
      {shown.map(({ id, text, places, choices, chosen, answered }) => {
        // The press shows at once, though the draft that follows from it takes a moment.
        const given = choices.find(({ value }) => value === entryOf(plan.mends.answers, id))?.value;
        const isOpen = !answered && given === undefined;
        return (
          <QuestionCard
            key={id}
            question={text}
            doubts={draft.audit.doubts.filter((doubt) => doubt.id === id)}
            choices={choices}
            given={given ?? (answered ? chosen : null)}
            assumed={isOpen && !waits ? chosen : null}
            onAnswer={(value) => answer(id, value)}
          >
            {isOpen && <CitedLines draft={draft} places={inContext(places)} />}
          </QuestionCard>
        );
      })}
    </Card>
  );
}
