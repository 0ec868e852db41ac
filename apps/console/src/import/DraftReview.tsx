import type { DraftAnswer } from '@api/imports/imports.types';
import type { Data } from '#engine';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useNavigate } from 'react-router';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { counted } from '../lib/words';
import { Button, Card, Empty, Figures, Form, Loaded } from '../ui';
import { ActionCard } from './ActionCard';
import { LogLine } from './LogLine';
import { passagesOf, type Passage } from './passages';
import { Remarks } from './Remarks';
import { draftOf, type ImportRequest, type Mends } from './request';
import { Speakers } from './Speakers';

interface DraftReviewProps {
  readonly request: ImportRequest;
  readonly mends: Mends;
  readonly onMend: (mends: Mends) => void;
}

export function DraftReview({ request, mends, onMend }: DraftReviewProps) {
  const navigate = useNavigate();

  const query = useQuery({
    queryKey: ['draft', request],
    queryFn: () => draftOf(request),
    placeholderData: keepPreviousData,
  });
  const record = useWrite(
    () => post<{ id: string }>('/v1/imports', request),
    ({ id }) => navigate(`/fights/${id}`),
  );
  // An edit is tried before it is kept, so that one which cannot be read never costs the draft.
  const edit = async (key: string, actions: readonly Data[]) => {
    const edits = { ...mends.edits, [key]: actions };
    await draftOf({ ...request, edits });
    onMend({ ...mends, edits });
  };
  const answer = (id: string, value: string) => onMend({ ...mends, answers: { ...mends.answers, [id]: value } });
  const undo = Object.keys(mends.edits).length > 0 && (
    <Button onClick={() => onMend({ ...mends, edits: {} })}>Undo my edits</Button>
  );

  return (
    <>
      <Loaded query={query}>
        {(draft) => {
          const { general, passages } = passagesOf(draft);
          const also = (
            <>
              <Button icon={Download} onClick={() => save(draft.fight)}>
                Save as a fight file
              </Button>
              {undo}
            </>
          );
          return (
            <>
              <div className="columns">
                <Card title="The draft">
                  <Form
                    write={record}
                    onSubmit={record.mutate}
                    submit="Record the fight"
                    also={also}
                    disabled={draft.actions.length === 0 || query.isFetching}
                  >
                    <Figures of={figuresOf(draft)} />
                    <p className="muted">
                      {outcomeOf(draft)} Check each action against its lines below. An open question is recorded as
                      assumed.
                    </p>
                    <Remarks {...general} onAnswer={answer} />
                  </Form>
                </Card>
                <Speakers
                  draft={draft}
                  chosen={mends.speakers}
                  onChange={(speakers) => onMend({ ...mends, speakers })}
                />
              </div>
              <Card title="The log, and what was read from it">
                {draft.actions.length === 0 && (
                  <Empty title="No action was found">Match the speakers to the fighters, or choose other lines.</Empty>
                )}
                <ol className="list log-lines">
                  {passages.map((passage, index) => (
                    <li key={index} className="draft-passage">
                      <PassageLines passage={passage} names={draft.logs.map(({ name }) => name)} />
                      <div className="stack tight">
                        {passage.actions.map((action) => (
                          <ActionCard key={action.number} {...{ action, draft }} onEdit={edit} />
                        ))}
                        <Remarks {...passage} onAnswer={answer} />
                      </div>
                    </li>
                  ))}
                </ol>
              </Card>
            </>
          );
        }}
      </Loaded>
      {query.isError && <div className="row">{undo}</div>}
    </>
  );
}

function PassageLines({ passage: { lines }, names }: { passage: Passage; names: string[] }) {
  return (
    <ol className="log-lines">
      {lines.map((line, index) => {
        const above = lines[index - 1];
        const continues = above?.speaker === line.speaker && above.time === line.time && above.log === line.log;
        const file = names.length > 1 ? names[line.log] : undefined;
        return (
          <LogLine
            key={`${line.log}:${line.line}`}
            {...line}
            {...{ continues, file }}
            isDimmed={line.actions.length === 0}
          >
            {line.actions.length > 0 && (
              <span className="log-links">{line.actions.map((number) => `#${number}`).join(' ')}</span>
            )}
          </LogLine>
        );
      })}
    </ol>
  );
}

function figuresOf({ actions, questions, warnings }: DraftAnswer) {
  return {
    Actions: actions.length,
    Findings: actions.flatMap(({ findings }) => findings).length,
    Questions: questions.filter(({ answered }) => !answered).length,
    Warnings: warnings.length,
  };
}

function outcomeOf({ state: { winner, over, round, combatants } }: DraftAnswer): string {
  const winners = Object.values(combatants).filter(({ side }) => side === winner);
  if (!over) return `As played, it is unfinished in round ${round}.`;
  return `As played, ${winner === null ? 'a draw' : `a win for ${winners.map(({ name }) => name).join(' and ')}`} in ${counted(round, 'round')}.`;
}

function save(fight: Data): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(fight, null, 2)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'draft.fight.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
