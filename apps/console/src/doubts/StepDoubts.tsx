import type { ReplayStep } from '#encounters';
import { SourceLines } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { DoubtNotice } from './DoubtNotice';

/** What is in doubt about one action, and what staff settled about it before it was recorded. */
export function StepDoubts({ step: { action, declaration } }: { step: ReplayStep }) {
  const doubts = useFight().audit?.doubts.filter((doubt) => doubt.action === action) ?? [];
  return (
    <>
      {doubts.map((doubt, index) => (
        <DoubtNotice key={index} doubt={doubt}>
          <SourceLines source={doubt.source} />
        </DoubtNotice>
      ))}
      {declaration.assumptions?.map(
        ({ id, question, answer, ...labels }) =>
          answer && (
            <p key={id} className="muted small">
              Answered before recording: {question} <strong>{labels[answer]}</strong>
            </p>
          ),
      )}
    </>
  );
}
