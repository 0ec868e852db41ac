import type { RulingAnswer } from '@application/encounters/encounters.types';
import { Link } from 'react-router';
import type { Answer, AskedDoubt } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useMe } from '../api/session';
import { useLinesOf } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { outcomeInWords } from '../fight/outcome';
import { useKept } from '../lib/kept';
import { Card, ErrorNotice, Notice, TextField } from '../ui';
import { Excerpt } from './Excerpt';
import { withLeadIn } from './lead-in';
import { QuestionCard } from './QuestionCard';

const USUAL_REASON = 'Staff read the lines of the chat log that this doubt rests on, and answered its question.';

/** A recorded fight's open doubts, by question. Staff who may rule on the fight answer each with one press. */
export function Doubts() {
  const { path, fight, audit } = useFight();
  const linesOf = useLinesOf();
  const [{ reason }, updateReason] = useKept(useMe()?.id ?? '', `doubt-reason.${fight.id}`, { reason: '' });
  const answer = useWrite(
    (change: { question: string; answer: Answer }) =>
      post(
        `${path}/rulings`,
        { reason: reason.trim() || USUAL_REASON, changes: [{ type: 'answer', ...change }] },
        // Someone else may have answered it since this page was drawn.
        { 'if-match': `"${fight.revision}"` },
      ),
    () => updateReason(() => ({ reason: '' })),
  );
  const doubts = audit?.doubts ?? [];
  if (doubts.length === 0 && !answer.data) return null;
  const { judges } = fight.you;
  const asked = doubts.filter((doubt) => doubts.find(({ id }) => id === doubt.id) === doubt);
  const choicesOf = ({ choices }: AskedDoubt) => choices.map(({ answer: value, label }) => ({ value, label }));

  return (
    <Card title="Doubts">
      <div role="status" hidden={!answer.data}>
        {answer.data && <Settled ruling={answer.data} />}
      </div>
      {doubts.length > 0 && (
        <p className="muted small">
          The log can be read in more than one way here. A doubt counts against nobody and decides nothing.{' '}
          {judges ? 'Your answer goes on the record as a ruling.' : 'Staff who are not in the fight can settle it.'}
        </p>
      )}
      <ErrorNotice error={answer.error} />
      {asked.map((doubt) => (
        <QuestionCard
          key={doubt.id}
          question={doubt.question}
          doubts={doubts.filter(({ id }) => id === doubt.id)}
          choices={judges ? choicesOf(doubt) : []}
          isBusy={answer.isPending}
          onAnswer={(given) => answer.mutate({ question: doubt.id, answer: given })}
        >
          <Excerpt lines={linesOf(doubt.source && { ...doubt.source, lines: withLeadIn(doubt.source.lines) })} />
        </QuestionCard>
      ))}
      {judges && doubts.length > 0 && (
        <details open={reason !== '' || undefined}>
          <summary>Give a reason of your own</summary>
          <TextField
            label="Reason for your next answer"
            hint={`Empty says: ${USUAL_REASON}`}
            value={reason}
            onChange={(typed) => updateReason(() => ({ reason: typed }))}
          />
        </details>
      )}
    </Card>
  );
}

function Settled({ ruling: { id, settles, outcome, state } }: { ruling: RulingAnswer }) {
  const { fight } = useFight();
  const [was, is] = [outcome.before, outcome.after].map((each) => outcomeInWords(state, each));
  return (
    <Notice tone="ruling">
      <strong>Ruling {id} is on the record.</strong> {settles.flatMap(({ effects }) => effects).join(' ')}{' '}
      {was !== is && `The result changes. It was: ${was}. It is now: ${is}. `}
      <Link to={`/fights/${fight.id}/rulings`}>See or reverse it</Link>
    </Notice>
  );
}
