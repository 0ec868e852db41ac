import type { Place } from '#transcripts';
import { Notice, Segments } from '../ui';
import type { Passage } from './passages';

interface RemarksProps extends Pick<Passage, 'questions' | 'warnings'> {
  readonly onAnswer: (id: string, value: string) => void;
}

const linesOf = (places: Place[]) => (places.length > 0 ? `, line ${places.map(({ line }) => line).join(', ')}` : '');

/** What the draft is unsure of, and what is suspect in the log itself. */
export function Remarks({ questions, warnings, onAnswer }: RemarksProps) {
  return (
    <>
      {questions.map(({ id, text, places, choices, chosen, answered }) => (
        <Notice key={id} tone={answered ? 'neutral' : 'accent'}>
          <div className="stack tight draft-question">
            <p>
              <strong>
                {answered ? 'Answered' : 'Question'}
                {linesOf(places)}.
              </strong>{' '}
              {text}
            </p>
            {choices.length > 0 && (
              <Segments
                label={text}
                choices={choices.map(({ value, label }) => [value, label])}
                value={chosen ?? ''}
                onChange={(value) => onAnswer(id, value)}
              />
            )}
          </div>
        </Notice>
      ))}
      {warnings.map(({ message, places }, index) => (
        <Notice key={index} tone="warn">
          <strong>Warning{linesOf(places)}.</strong> {message}
        </Notice>
      ))}
    </>
  );
}
