import { Download, FileSpreadsheet, Plus, Table2 } from 'lucide-react';
import { Navigate, NavLink, useNavigate, useParams } from 'react-router';
import { useMutation } from '@tanstack/react-query';
import type { TableList, TableView } from '#tables';
import { download } from '../api/client';
import { useRulesets } from '../api/rulesets';
import { useRole } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { useFilters } from '../lib/use-filters';
import { labelOf } from '../lib/words';
import { Button, Card, DialogButton, Empty, ErrorNotice, LinkButton, Loaded, Page, Segments, Tabs } from '../ui';
import { Entries } from './Entries';
import { EntryForm } from './EntryForm';
import { History } from './History';
import { type Address, pathOf, useTables } from './queries';
import { Sheets } from './Sheets';

const VIEWS = [
  ['entries', 'Entries'],
  ['history', 'History'],
  ['sheets', 'Sheets'],
] as const;

export default function TablesPage() {
  const firstGame = useRulesets().data?.rulesets[0]?.id;
  const { ruleset = firstGame, table } = useParams();
  const navigate = useNavigate();
  const query = useTables(ruleset);
  return (
    <Page
      title="Tables"
      back={{ to: '/characters', label: 'Characters' }}
      lead="Skills, items and spells, written once. A sheet names them, and each fight keeps them as they stood."
    >
      <div className="fields roomy">
        <RulesetSelect value={ruleset ?? ''} onChange={(id) => void navigate(`/tables/${id}`)} />
      </div>
      <Loaded query={query}>{(list) => <GameTables list={list} chosen={table} />}</Loaded>
    </Page>
  );
}

function GameTables({ list: { ruleset, tables }, chosen }: { list: TableList; chosen: string | undefined }) {
  const table = tables.find(({ id }) => id === chosen);
  if (!tables[0]) {
    return (
      <Card>
        <Empty icon={Table2} title="This game needs no tables">
          Its sheets have nothing to look up.
        </Empty>
      </Card>
    );
  }
  if (!table) return <Navigate replace to={pathOf({ ruleset, table: tables[0].id })} />;
  const address = { ruleset, table: table.id };
  return (
    <>
      <Tabs label="Tables">
        {tables.map(({ id }) => (
          <NavLink key={id} to={pathOf({ ruleset, table: id })}>
            {labelOf(id)}
          </NavLink>
        ))}
      </Tabs>
      <OneTable key={pathOf(address)} {...{ address, table }} />
    </>
  );
}

function OneTable({ address, table }: { address: Address; table: TableView }) {
  const isStaff = useRole('staff');
  const [{ view: asked }, change] = useFilters();
  const views = VIEWS.filter(([name]) => isStaff || name !== 'sheets');
  const view = views.find(([name]) => name === asked)?.[0] ?? 'entries';
  const save = useMutation({
    mutationFn: () => download(`/v1${pathOf(address)}/csv`, `${address.ruleset}.${address.table}.csv`),
  });
  const actions = (
    <>
      <Button compact icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
        Download
      </Button>
      {isStaff && (
        <>
          <LinkButton compact icon={FileSpreadsheet} to={`${pathOf(address)}/import`}>
            Import
          </LinkButton>
          <DialogButton compact variant="primary" icon={Plus} label="New entry">
            {(close) => <EntryForm {...{ address, table, close }} />}
          </DialogButton>
        </>
      )}
    </>
  );
  return (
    <Card title={labelOf(table.id)} actions={actions}>
      <p className="muted">{table.summary}</p>
      <ErrorNotice error={save.error} />
      <div className="row">
        <Segments label="Show" choices={views} value={view} onChange={(chosen) => change({ view: chosen })} />
      </div>
      {view === 'entries' && <Entries {...{ address, table }} />}
      {view === 'history' && <History {...{ address, table }} />}
      {view === 'sheets' && <Sheets address={address} />}
    </Card>
  );
}
