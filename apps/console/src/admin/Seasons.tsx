import { CalendarRange, Plus } from 'lucide-react';
import type { Season } from '#community';
import { patch, post, remove } from '../api/client';
import { useGet } from '../api/queries';
import { useEdit } from '../forms/use-edit';
import { asTyped, momentOf } from '../lib/typed-dates';
import { inWords } from '../lib/words';
import { Card, ConfirmButton, DialogButton, Empty, Form, Loaded, TextField, When } from '../ui';

export default function Seasons() {
  const query = useGet('/v1/seasons');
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

const NEW_SEASON = { name: '', startsAt: '', endsAt: null };

function SeasonForm({ season, close }: { season?: Season; close: () => void }) {
  const edit = useEdit<Omit<Season, 'id'>>(`season.${season?.id ?? 'new'}`, season ?? NEW_SEASON, {
    send({ name, startsAt, endsAt }, was, once) {
      const body = { name, startsAt: momentOf(startsAt), endsAt: endsAt === '' ? null : momentOf(endsAt ?? '') };
      return season ? patch(`/v1/seasons/${season.id}`, { ...body, was }) : post('/v1/seasons', body, once);
    },
    onDone: close,
    labels: { startsAt: 'Starts', endsAt: 'Ends' },
    show: (value, field) =>
      field !== 'name' && typeof value === 'string' ? new Date(value).toLocaleString() : inWords(value),
  });
  const moment = (field: 'startsAt' | 'endsAt') => ({
    value: edit.changes[field] ?? asTyped(season?.[field]),
    onChange: edit.field(field).onChange,
  });
  return (
    <Form {...edit.form} submit="Save the season">
      <div className="fields roomy">
        <TextField whole label="Name" required {...edit.field('name')} />
        <TextField
          label="Starts"
          hint="In your own time zone."
          type="datetime-local"
          required
          {...moment('startsAt')}
        />
        <TextField
          label="Ends"
          hint="Leave it empty to keep the season open."
          type="datetime-local"
          {...moment('endsAt')}
        />
      </div>
    </Form>
  );
}
