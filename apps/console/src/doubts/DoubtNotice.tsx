import type { AskedDoubt } from '#engine';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';

/** A doubt's message is worded as its finding would be, so it is never shown without its condition. */
export function Condition({ doubt: { choices, message, question } }: { doubt: AskedDoubt }) {
  if (question.includes(message)) return 'It is no finding unless staff say so.';
  return (
    <>
      Only if the answer is “{choices.find(({ breach }) => breach)?.label}”: {message}
    </>
  );
}

/** A doubt, beside the action that it is about. */
export function DoubtNotice({ doubt, children }: { doubt: AskedDoubt; children?: ReactNode }) {
  return (
    <div className="notice doubt">
      <CircleHelp />
      <div className="grow stack tight">
        <p>
          <strong>In doubt.</strong> {doubt.question}
        </p>
        <p className="muted small">
          <Condition doubt={doubt} />
        </p>
        {children}
      </div>
    </div>
  );
}
