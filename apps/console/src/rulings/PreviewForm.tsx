import type { RatingPreview } from '@application/standings/standings.types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { DisputeView } from '#disputes';
import { ApiError, freshKey, post } from '../api/client';
import { useWrite } from '../api/queries';
import { disputeInWords } from '../disputes/OtherDisputes';
import { useFight } from '../fight/context';
import { counted } from '../lib/words';
import { Badge, Becomes, Form, Loaded, Notice, Select, Table, TextArea } from '../ui';
import { changeInWords } from './change-words';
import { Decided } from './Decided';
import { type DraftChange, subjectOf } from './draft';
import { Effect } from './Effect';
import { ResultTools } from './ResultTools';

/** A ruling that has been sent and not refused. It may have been stored, so only the very same may be sent again. */
export interface SentRuling {
  readonly body: {
    readonly reason: string;
    readonly changes: readonly DraftChange[];
    readonly dispute: string | undefined;
  };
  readonly revision: number | undefined;
  readonly key: string;
}

interface PreviewFormProps {
  readonly changes: readonly DraftChange[];
  readonly disputes: readonly DisputeView[];
  readonly sent: SentRuling | undefined;
  readonly setSent: (sent: SentRuling | undefined) => void;
  readonly optional: boolean | undefined;
  readonly reason: string;
  readonly setReason: (reason: string) => void;
  readonly onMade: (ruling: string) => void;
}

/** The only dispute, or the only one about an action that the ruling changes. Otherwise staff must say. */
function likeliest(disputes: readonly DisputeView[], changes: readonly DraftChange[]): string {
  const touched = disputes.filter(({ action }) =>
    changes.some((change) => 'action' in change && change.action === action),
  );
  const [only, another] = disputes.length > 1 ? touched : disputes;
  return only && !another ? only.id : '';
}

export function PreviewForm(props: PreviewFormProps) {
  const { changes, disputes, optional, reason, setReason, sent, setSent, onMade } = props;
  const { path, fight } = useFight();
  const [settles, setSettles] = useState(() => likeliest(disputes, changes));
  const preview = useQuery({
    queryKey: [`${path}/rulings/preview`, changes],
    queryFn: () => post(`${path}/rulings/preview`, { changes }),
    enabled: !sent && changes.length > 0,
    gcTime: 0,
  });
  // Held to the revision that was previewed, so that staff never confirm something other than what they saw.
  const make = useWrite(
    ({ body, revision, key }: SentRuling) =>
      post(`${path}/rulings`, body, { 'if-match': `"${revision}"`, 'idempotency-key': key }).catch((error: unknown) => {
        if (error instanceof ApiError && !error.isPassing) setSent(undefined);
        throw error;
      }),
    ({ id }) => onMade(id),
  );
  const confirm = () => {
    const ruling = sent ?? {
      body: { reason, changes, dispute: settles || undefined },
      revision: preview.data?.revision,
      key: freshKey(),
    };
    setSent(ruling);
    make.mutate(ruling);
  };

  if (sent && !make.isPending && !make.isSuccess) {
    return (
      <Form write={make} onSubmit={confirm} submit="Confirm the ruling">
        <Notice tone="warn">
          No answer came, so the ruling may already be saved. Confirm it again: it will not be stored twice.
        </Notice>
      </Form>
    );
  }

  return (
    <Form write={make} onSubmit={confirm} submit="Confirm the ruling" disabled={!preview.data || preview.isFetching}>
      <div className="row">
        {changes.map((change) => (
          <Badge key={subjectOf(change)} tone="ruling">
            {changeInWords(change, fight.state)}
          </Badge>
        ))}
      </div>
      <Loaded query={preview}>
        {(effect) => (
          <>
            <Decided decided={effect.decided} />
            <Effect effect={effect} />
            {effect.suspendedFrom !== undefined && (
              <Notice tone="warn">
                <div className="stack tight">
                  <p>
                    This leaves the fight open from action {effect.suspendedFrom}. Settle that now, or in a later
                    ruling.
                  </p>
                  <ResultTools mayResume />
                </div>
              </Notice>
            )}
            {effect.warning && <Notice tone="warn">{effect.warning}</Notice>}
            {effect.ratings && <Ratings {...effect.ratings} />}
          </>
        )}
      </Loaded>
      <TextArea
        label="Reason"
        hint="The players see this, and it goes into the report."
        required
        value={reason}
        onChange={setReason}
      />
      {optional && disputes.length > 0 && (
        <Select
          label="Uphold with this ruling"
          choices={[['', 'No dispute'], ...disputes.map((dispute) => [dispute.id, disputeInWords(dispute)] as const)]}
          value={settles}
          onChange={setSettles}
        />
      )}
    </Form>
  );
}

function Ratings({ counted: counts, reason, changes, affected, supposing }: RatingPreview) {
  type Place = RatingPreview['changes'][number]['before'];
  const rating = (place: Place) => (place ? String(Math.round(place.rating)) : 'unrated');
  const rank = (place: Place) => (place ? `#${place.rank}` : 'none');
  return (
    <div className="stack tight">
      <h3>Ratings, without this ruling and with it</h3>
      {supposing && changes.length > 0 && <p className="muted small">{supposing}</p>}
      {!counts && <p className="muted small">{reason}</p>}
      {changes.length > 0 && (
        <Table label="Ratings before and after">
          <thead>
            <tr>
              <th>Character</th>
              <th className="number">Rating</th>
              <th className="number">Rank</th>
            </tr>
          </thead>
          <tbody>
            {changes.map(({ character, name, before, after }) => (
              <tr key={character}>
                <th scope="row">{name}</th>
                <td className="number">
                  <Becomes before={rating(before)} after={rating(after)} />
                </td>
                <td className="number">
                  <Becomes before={rank(before)} after={rank(after)} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <p className="muted small">
        {affected === 0 ? 'No rating changes.' : `${counted(affected, 'rating')} would change in all.`}
      </p>
    </div>
  );
}
