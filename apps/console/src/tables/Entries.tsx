import { Table2 } from 'lucide-react';
import { useState } from 'react';
import { type Entry, outlineOf } from '#engine';
import type { TableView } from '#tables';
import { useRole } from '../api/session';
import { counted } from '../lib/words';
import { Badge, Button, Dialog, Empty, TextField } from '../ui';
import { entryInWords } from './EntryFacts';
import { EntryForm, RemovalForm } from './EntryForm';
import type { Address } from './queries';

const FIRST_SHOWN = 100;
const FORMS = { Edit: EntryForm, Remove: RemovalForm };
const VERBS = ['Edit', 'Remove'] as const;

export function Entries({ address, table }: { address: Address; table: TableView }) {
  const isStaff = useRole('staff');
  const [sought, setSought] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  // The dialog outlives its row, which a renaming or a removal takes away.
  const [open, setOpen] = useState<{ verb: keyof typeof FORMS; present: Entry }>();
  const close = () => setOpen(undefined);
  const Opened = open && FORMS[open.verb];

  if (table.entries.length === 0) {
    return (
      <Empty icon={Table2} title="This table is empty">
        {isStaff ? 'Import your spreadsheet, or add an entry.' : 'Until staff fill it, a sheet spells these out.'}
      </Empty>
    );
  }
  const found = table.entries
    .filter(({ entry, otherNames }) =>
      [entry.name, ...otherNames].some((name) => outlineOf(name).includes(outlineOf(sought))),
    )
    .toSorted((a, b) => Number(a.removed) - Number(b.removed));
  const shown = showsAll ? found : found.slice(0, FIRST_SHOWN);
  return (
    <>
      <search>
        <TextField label="Find an entry" type="search" value={sought} onChange={setSought} />
      </search>
      {found.length === 0 && <p className="muted">No entry has that in its name.</p>}
      <ul className="list" aria-label="Entries">
        {shown.map(({ entry, otherNames, removed }) => (
          <li key={entry.name} className="row">
            <div className="grow">
              <strong>{entry.name}</strong> {removed && <Badge tone="warn">Removed</Badge>}
              <p className="muted small">{entryInWords(entry, table.schema)}</p>
              {otherNames.length > 0 && <p className="muted small">Formerly {otherNames.join(', ')}</p>}
            </div>
            {isStaff &&
              !removed &&
              VERBS.map((verb) => (
                <Button
                  key={verb}
                  compact
                  aria-label={`${verb} ${entry.name}`}
                  onClick={() => setOpen({ verb, present: entry })}
                >
                  {verb}
                </Button>
              ))}
          </li>
        ))}
      </ul>
      {shown.length < found.length && (
        <Button onClick={() => setShowsAll(true)}>
          Show {counted(found.length - shown.length, 'more entry', 'more entries')}
        </Button>
      )}
      {Opened && (
        <Dialog title={`${open.verb} ${open.present.name}`} onClose={close}>
          <Opened {...{ address, table, close }} present={open.present} />
        </Dialog>
      )}
    </>
  );
}
