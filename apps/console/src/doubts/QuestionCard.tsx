import type { AskedDoubt } from '#engine';
import { Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, classes } from '../ui';
import { Condition } from './DoubtNotice';

interface QuestionCardProps<Value extends string> {
  readonly question: string;
  /** Those that it settles. */
  readonly doubts: readonly AskedDoubt[];
  /** None, for someone who may not answer. */
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
  readonly given?: string | null;
  /** What holds until it is answered. */
  readonly assumed?: string | null;
  readonly isBusy?: boolean;
  readonly onAnswer: (value: Value) => void;
  /** The lines that it rests on. */
  readonly children: ReactNode;
}

/** One question about how a log is to be read. No choice stands out, so that the look of it leads nobody. */
export function QuestionCard<Value extends string>(props: QuestionCardProps<Value>) {
  const { question, doubts, choices, given = null, assumed, isBusy, onAnswer, children } = props;
  const actions = [...new Set(doubts.map(({ action }) => action))];
  const fallback = choices.find(({ value }) => value === assumed)?.label;
  return (
    <div className={classes('notice doubt', given !== null && 'answered')} role="group" aria-label={question}>
      {given === null ? <CircleHelp /> : <Check />}
      <div className="grow stack tight">
        <p>{given === null ? <strong>{question}</strong> : `Answered. ${question}`}</p>
        {children}
        {choices.length > 0 && (
          <div className="row">
            {choices.map(({ value, label }) => (
              <Button key={value} aria-pressed={value === given} disabled={isBusy} onClick={() => onAnswer(value)}>
                {label}
              </Button>
            ))}
          </div>
        )}
        {doubts.length > 0 && (
          <details>
            <summary>
              In doubt: {actions.length > 1 ? 'actions' : 'action'} {actions.join(', ')}
            </summary>
            {doubts.map((doubt, index) => (
              <p key={index} className="muted small">
                <strong>Action {doubt.action}.</strong> <Condition doubt={doubt} />
              </p>
            ))}
          </details>
        )}
        {fallback !== undefined && (
          <p className="muted small">
            Until you answer, {doubts.length > 0 ? 'it counts against nobody' : `it is read as “${fallback}”`}.
          </p>
        )}
      </div>
    </div>
  );
}
