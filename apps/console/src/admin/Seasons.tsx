import { CalendarRange, Plus } from 'lucide-react';
import type { Season, SeasonList } from '#community';
import { patch, post, remove } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useFormDraft } from '../forms/use-form-draft';
import { asTyped, momentOf } from '../lib/typed-dates';
import { Card, ConfirmButton, DialogButton, Empty, Form, Loaded, TextField, When } from '../ui';

export default function Seasons() {
  const query = useGet<SeasonList>('/v1/seasons');
  const add = (
    <DialogButton variant="primary" icon={Plus} label="New season">
      {(close) => <SeasonForm close={close} />}
    </DialogButton>
  );
  return (
    <Card title="Seasons" actions={add}>
      <Loaded query={query}>
        {({ seasons }) =>
          seasons.length === 0 ? (
            <Empty icon={CalendarRange} title="No seasons yet">
              Add one to give everyone a fresh start on a board of its own. The all-time board stays.
            </Empty>
          ) : (
            <ul className="list">
              {seasons.map((season) => (
                <SeasonRow key={season.id} season={season} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function SeasonRow({ season }: { season: Season }) {
  const { id, name, startsAt, endsAt } = season;
  return (
    <li className="row">
      <div className="grow">
        <strong>{name}</strong>
        <p className="muted small">
          From <When time={startsAt} />
          {endsAt && (
            <>
              {' '}
              until <When time={endsAt} />
            </>
          )}
        </p>
      </div>
      <DialogButton compact label="Edit" title={name}>
        {(close) => <SeasonForm {...{ season, close }} />}
      </DialogButton>
      <ConfirmButton
        compact
        variant="danger"
        label="Delete"
        title={`Delete ${name}?`}
        send={() => remove(`/v1/seasons/${id}`)}
      >
        Its board goes. Its fights stay, and still count on the all-time board.
      </ConfirmButton>
    </li>
  );
}

function SeasonForm({ season, close }: { season?: Season; close: () => void }) {
  const saved = { name: season?.name ?? '', starts: asTyped(season?.startsAt), ends: asTyped(season?.endsAt) };
  const draft = useFormDraft(`season.${season?.id ?? 'new'}`, saved);
  const { name, starts, ends } = draft.value;
  const body = { name, startsAt: momentOf(starts), endsAt: momentOf(ends) ?? (season && null) };
  const save = useWrite(
    () => (season ? patch(`/v1/seasons/${season.id}`, body) : post('/v1/seasons', body, draft.once)),
    draft.dropThen(close),
  );
  return (
    <Form
      draft={draft}
      labels={{ startsAt: 'Starts', endsAt: 'Ends' }}
      write={save}
      onSubmit={save.mutate}
      submit="Save the season"
    >
      <div className="fields roomy">
        <TextField whole label="Name" required {...draft.field('name')} />
        <TextField
          label="Starts"
          hint="In your own time zone."
          type="datetime-local"
          required
          {...draft.field('starts')}
        />
        <TextField
          label="Ends"
          hint="Leave it empty to keep the season open."
          type="datetime-local"
          {...draft.field('ends')}
        />
      </div>
    </Form>
  );
}
