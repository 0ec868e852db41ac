import type { RulingAnswer, RulingPreview } from '@application/encounters/encounters.types';
import type { RatingPreview } from '@application/standings/standings.types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { counted } from '../lib/words';
import { Badge, Becomes, Checkbox, Form, Loaded, Notice, Table, TextArea } from '../ui';
import { changeInWords } from './change-words';
import { Decided } from './Decided';
import { type DraftChange, subjectOf } from './draft';
import { Effect } from './Effect';
import { ResultTools } from './ResultTools';

interface PreviewFormProps {
  readonly changes: readonly DraftChange[];
  readonly dispute: string | undefined;
  readonly optional: boolean | undefined;
  readonly reason: string;
  readonly setReason: (reason: string) => void;
  readonly onMade: (ruling: string) => void;
}

export function PreviewForm({ changes, dispute, optional, reason, setReason, onMade }: PreviewFormProps) {
  const { path, fight } = useFight();
  const [settles, setSettles] = useState(true);
  const [sent, setSent] = useState(false);
  const preview = useQuery({
    queryKey: [`${path}/rulings/preview`, changes],
    queryFn: () => post<RulingPreview>(`${path}/rulings/preview`, { changes }),
    enabled: !sent && changes.length > 0,
    gcTime: 0,
  });
  // Held to the revision that was previewed, so that staff never confirm something other than what they saw.
  const make = useWrite(
    async () => {
      setSent(true);
      const body = { reason, changes, dispute: settles ? dispute : undefined };
      return post<RulingAnswer>(`${path}/rulings`, body, { 'if-match': `"${preview.data?.revision}"` }).catch(
        (error: unknown) => {
          setSent(false);
          throw error;
        },
      );
    },
    ({ id }) => onMade(id),
  );

  return (
    <Form
      write={make}
      onSubmit={make.mutate}
      submit="Confirm the ruling"
      disabled={!preview.data || preview.isFetching}
    >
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
      {dispute && optional && (
        <Checkbox label="Uphold the open dispute with this ruling" checked={settles} onChange={setSettles} />
      )}
    </Form>
  );
}

function Ratings({ counted: counts, reason, changes, affected }: RatingPreview) {
  type Place = RatingPreview['changes'][number]['before'];
  const rating = (place: Place) => (place ? String(Math.round(place.rating)) : 'unrated');
  const rank = (place: Place) => (place ? `#${place.rank}` : 'none');
  return (
    <div className="stack tight">
      <h3>Ratings, without this ruling and with it</h3>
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
