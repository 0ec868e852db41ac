import { COMPLAINT_STATES, RESULTS } from '@application/search/search.types';
import { FileInput, Plus, SearchX, SlidersHorizontal, Swords, Trophy, X } from 'lucide-react';
import { useState } from 'react';
import { KINDS } from '#engine';
import { withQuery } from '../api/client';
import { useGet, usePages } from '../api/queries';
import { useMe, useMembers, useRole } from '../api/session';
import { CharacterPicker } from '../forms/CharacterPicker';
import { RulesetSelect } from '../forms/RulesetSelect';
import { momentAfter, momentOf } from '../lib/typed-dates';
import { memberChoices } from '../lib/member-choices';
import { useFilters } from '../lib/use-filters';
import { useSettled } from '../lib/use-settled';
import { kindOfFight, labelOf } from '../lib/words';
import { Button, Card, Empty, LinkButton, Loaded, Page, Select, ShowMore, TextField } from '../ui';
import { FightRows } from './FightRows';

const NARROWING = [
  'tag',
  'ruleset',
  'kind',
  'result',
  'dispute',
  'complaint',
  'findings',
  'player',
  'from',
  'to',
  'character',
  'opponent',
];

export default function SearchPage() {
  const [filters, change] = useFilters();
  const narrowing = NARROWING.filter((name) => name in filters);
  const [open, setOpen] = useState(narrowing.length > 0);
  const q = useSettled(filters['q']?.trim());
  const tag = useSettled(filters['tag']?.trim());
  const query = usePages(
    withQuery('/v1/encounters', {
      q,
      ...Object.fromEntries(narrowing.map((name) => [name, filters[name]])),
      tag,
      from: momentOf(filters['from']),
      to: momentAfter(filters['to']),
    }),
  );
  const fights = query.data?.pages.flatMap(({ encounters }) => encounters) ?? [];
  const newFight = useRole('recorder') && (
    <LinkButton variant="primary" icon={Plus} to="/fights/new">
      New fight
    </LinkButton>
  );
  const clear = () => change(Object.fromEntries(['q', ...NARROWING].map((name) => [name, undefined])));
  const me = useMe();

  const nothing =
    q || narrowing.length > 0 ? (
      <Empty icon={SearchX} title="No fight matches" action={<Button onClick={clear}>Clear the search</Button>}>
        Try fewer words, or fewer filters.
      </Empty>
    ) : (
      <Empty icon={Swords} title="No fights to show yet" action={!me && <LinkButton to="/sign-in">Sign in</LinkButton>}>
        {newFight
          ? 'Press “New fight” to run one, or import a chat log.'
          : me
            ? 'Your own fights and public ones will be here.'
            : 'Only public fights show until you sign in.'}
      </Empty>
    );
  return (
    <Page
      title="Fights"
      lead="Every roll on the record, ready to replay."
      actions={
        <>
          {me && (
            <LinkButton icon={FileInput} to="/submit">
              Submit a log
            </LinkButton>
          )}
          {newFight}
        </>
      }
    >
      <Card>
        <search className="stack">
          <div className="row bottom">
            <div className="grow">
              <TextField
                label="Search"
                type="search"
                placeholder="Titles, tags, names and posts"
                value={filters['q'] ?? ''}
                onChange={(words) => change({ q: words })}
              />
            </div>
            <Button icon={SlidersHorizontal} aria-expanded={open} onClick={() => setOpen(!open)}>
              Filters{narrowing.length > 0 && ` (${narrowing.length})`}
            </Button>
          </div>
          {open && <Filters />}
        </search>
      </Card>
      <Card>
        {tag && fights[0] && (
          <div className="row">
            <LinkButton compact icon={Trophy} to={withQuery(`/leaderboards/${fights[0].ruleset}`, { tag })}>
              This tag's board
            </LinkButton>
          </div>
        )}
        <Loaded query={query}>
          {() => (fights.length === 0 && !query.hasNextPage ? nothing : <FightRows fights={fights} />)}
        </Loaded>
        <ShowMore query={query} />
      </Card>
    </Page>
  );
}

function Filters() {
  const [filters, change] = useFilters();
  const me = useMe();
  const others = useMembers().filter(({ id }) => id !== me?.id);
  const filter = (name: string) => ({
    value: filters[name] ?? '',
    onChange: (value: string) => change({ [name]: value }),
  });
  const vacancy = ['character', 'opponent'].find((name) => !filters[name]);
  return (
    <>
      <div className="fields">
        <RulesetSelect blank="Any" {...filter('ruleset')} />
        <Select label="Kind" blank="Any" choices={KINDS.map((kind) => [kind, kindOfFight(kind)])} {...filter('kind')} />
        <Select
          label="Result"
          blank="Any"
          choices={RESULTS.map((result) => [result, labelOf(result)])}
          {...filter('result')}
        />
        <Select
          label="Dispute"
          blank="Any"
          choices={['none', ...COMPLAINT_STATES].map((state) => [state, labelOf(state)])}
          value={filters['complaint'] ?? filters['dispute'] ?? ''}
          onChange={(state) =>
            change(state === 'none' ? { dispute: state, complaint: '' } : { dispute: '', complaint: state })
          }
        />
        <Select
          label="Findings"
          blank="Any"
          choices={[
            ['true', 'Some'],
            ['false', 'None'],
          ]}
          {...filter('findings')}
        />
        {me && (
          <Select
            label="Player"
            blank="Anyone"
            choices={[['me', 'Me'], ...memberChoices(others)]}
            {...filter('player')}
          />
        )}
        <TextField label="Tag" maxLength={40} {...filter('tag')} />
        <TextField label="From" type="date" {...filter('from')} />
        <TextField label="To" type="date" {...filter('to')} />
      </div>
      <div className="row chips">
        {['character', 'opponent'].map(
          (name) =>
            filters[name] && <Chosen key={name} id={filters[name]} onRemove={() => change({ [name]: undefined })} />,
        )}
      </div>
      {me && vacancy && (
        <CharacterPicker
          label="With this character"
          ruleset={filters['ruleset']}
          except={[filters['character'], filters['opponent']]}
          onPick={({ id }) => change({ [vacancy]: id })}
        />
      )}
    </>
  );
}

function Chosen({ id, onRemove }: { id: string; onRemove: () => void }) {
  const name = useGet(`/v1/characters/${encodeURIComponent(id)}`).data?.name ?? 'one character';
  return (
    <Button compact aria-pressed onClick={onRemove}>
      With {name}
      <X />
    </Button>
  );
}
