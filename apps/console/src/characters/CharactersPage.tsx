import { FileSpreadsheet, Plus, Table2, Users } from 'lucide-react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { usePages } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { useRole } from '../api/session';
import { RulesetSelect } from '../forms/RulesetSelect';
import { useFilters } from '../lib/use-filters';
import { useSettled } from '../lib/use-settled';
import { Badge, Card, Empty, LinkButton, Loaded, Page, Segments, ShowMore, Table, TextField } from '../ui';

const WHOSE = [
  ['all', 'All'],
  ['mine', 'Mine'],
  ['pending', 'Awaiting approval'],
] as const;

export default function CharactersPage() {
  const [{ q = '', ruleset = '', owner, pending }, change] = useFilters();
  const query = usePages(withQuery('/v1/characters', { q: useSettled(q.trim()), ruleset, owner, pending }));
  const characters = query.data?.pages.flatMap((page) => page.characters) ?? [];
  const gameOf = useRulesetName();
  const actions = (
    <>
      <LinkButton icon={Table2} to={`/tables/${ruleset}`}>
        Tables
      </LinkButton>
      {useRole('staff') && (
        <LinkButton icon={FileSpreadsheet} to="import">
          Import a roster
        </LinkButton>
      )}
      <LinkButton variant="primary" icon={Plus} to="new">
        New character
      </LinkButton>
    </>
  );
  const show = (whose: string) =>
    change({ owner: whose === 'mine' ? 'me' : undefined, pending: whose === 'pending' ? 'true' : undefined });
  return (
    <Page title="Characters" actions={actions}>
      <Card>
        <search className="row bottom">
          <div className="grow">
            <TextField label="Name" type="search" value={q} onChange={(name) => change({ q: name })} />
          </div>
          <RulesetSelect blank="Any" value={ruleset} onChange={(id) => change({ ruleset: id })} />
          <Segments label="Show" choices={WHOSE} value={pending ? 'pending' : owner ? 'mine' : 'all'} onChange={show} />
        </search>
      </Card>
      <Card>
        <Loaded query={query}>
          {() =>
            characters.length === 0 ? (
              <Empty icon={Users} title={pending ? 'No sheet is waiting' : 'No characters here'}>
                A registered character keeps its sheet, its wounds and its rating from fight to fight.
              </Empty>
            ) : (
              <Table label="Characters">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th>Game</th>
                    <th className="wide-only">Faction</th>
                    <th className="wide-only">Player</th>
                  </tr>
                </thead>
                <tbody>
                  {characters.map((one) => (
                    <tr key={one.id}>
                      <th scope="row">
                        <Link className="plain" to={one.id}>
                          {one.name}
                        </Link>{' '}
                        {one.pending && <Badge tone="warn">Sheet waiting</Badge>}
                        {one.rejected !== null && <Badge tone="bad">Sheet rejected</Badge>}
                      </th>
                      <td className="muted">{gameOf(one.ruleset)}</td>
                      <td className="muted wide-only">{one.faction}</td>
                      <td className="muted wide-only">{one.owner?.name}</td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Card>
    </Page>
  );
}
