import type { BoardEntry } from '@application/standings/standings.types';
import { Trophy } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { withQuery } from '../api/client';
import { useLive } from '../api/live';
import { useGet, usePages } from '../api/queries';
import { useRulesets } from '../api/rulesets';
import { useMe } from '../api/session';
import { useFilters } from '../lib/use-filters';
import { Badge, Card, Dialog, Empty, Loaded, Notice, Page, Segments, Select, ShowMore, Table, Tabs } from '../ui';
import { CsvButton } from './CsvButton';
import { EmbedButton } from './EmbedButton';
import { RatingStory } from './RatingStory';
import type { BoardPath } from './paths';

const BOARDS = [
  ['characters', 'Characters'],
  ['factions', 'Factions'],
] as const;

export default function BoardPage() {
  const query = useRulesets();
  const chosen = useParams()['ruleset'] ?? query.data?.rulesets[0]?.id;
  return (
    <Page
      title="Leaderboards"
      lead="Ratings follow the record: when a ruling changes a fight, every rating after it is worked out again."
    >
      <Loaded query={query}>
        {({ rulesets }) => (
          <Tabs label="Game">
            {rulesets.map(({ id, name }) => (
              <Link key={id} to={`/leaderboards/${id}`} aria-current={id === chosen ? 'page' : undefined}>
                {name}
              </Link>
            ))}
          </Tabs>
        )}
      </Loaded>
      {chosen && <Standings key={chosen} path={`/v1/leaderboards/${encodeURIComponent(chosen)}`} />}
    </Page>
  );
}

function Standings({ path }: { path: BoardPath }) {
  const [{ season = '', tag = '', of = 'characters' }, change] = useFilters();
  const seasons = useGet('/v1/seasons').data?.seasons ?? [];
  const tags = useGet(`${path}/tags`).data?.tags ?? [];
  const board = withQuery(of === 'factions' ? `${path}/factions` : path, { season, tag });
  const query = usePages(board, 'offset');
  useLive(withQuery(`${path}/live`, { season, tag, of }), () => void query.refetch());
  const entries = query.data?.pages.flatMap((page) => page.entries) ?? [];
  const [opened, open] = useState<BoardEntry>();
  const signedIn = useMe() !== undefined;
  return (
    <Card>
      <div className="row bottom">
        {seasons.length > 0 && (
          <Select
            label="Season"
            blank="All time"
            choices={seasons.map(({ id, name }) => [id, name])}
            value={season}
            onChange={(id) => change({ season: id })}
          />
        )}
        {(tags.length > 0 || tag !== '') && (
          <Select
            label="Tag"
            blank="Every fight"
            choices={[...new Set([...tags, tag])].filter(Boolean).map((each) => [each, each])}
            value={tag}
            onChange={(chosen) => change({ tag: chosen })}
          />
        )}
        <Segments label="Board" choices={BOARDS} value={of} onChange={(chosen) => change({ of: chosen })} />
        <span className="grow" />
        <EmbedButton path={withQuery(`${path}/embed-codes`, { season, tag, of: of === 'factions' ? of : undefined })} />
        <CsvButton path={withQuery(board, { format: 'csv' })} />
      </div>
      {query.data?.pages[0]?.updating && (
        <Notice tone="warn">Ratings are being worked out again after a ruling. This is the board as it stood.</Notice>
      )}
      <Loaded query={query}>
        {() =>
          entries.length > 0 ? (
            <Rows {...{ entries, open }} />
          ) : (
            <Empty icon={Trophy} title="Nobody is on this board yet">
              It counts finished PvP fights between registered characters of different players.
            </Empty>
          )
        }
      </Loaded>
      {tag && <Link to={withQuery('/fights', { tag })}>The fights with this tag</Link>}
      <ShowMore query={query} />
      {opened && (
        <Dialog title={opened.name} onClose={() => open(undefined)}>
          <RatingStory
            path={withQuery(
              opened.character
                ? `${path}/characters/${opened.character}`
                : `${path}/factions/${encodeURIComponent(opened.name)}`,
              { season, tag },
            )}
          />
          {signedIn && opened.character && <Link to={`/characters/${opened.character}`}>Character page</Link>}
        </Dialog>
      )}
    </Card>
  );
}

function Rows({ entries, open }: { entries: readonly BoardEntry[]; open: (entry: BoardEntry) => void }) {
  return (
    <Table label="Standings">
      <thead>
        <tr>
          <th className="snug">Rank</th>
          <th>Name</th>
          <th className="number">Rating</th>
          <th className="number">
            <abbr title="Wins, losses and draws">W–L–D</abbr>
          </th>
          <th className="number wide-only">Streak</th>
          <th className="number wide-only">Peak</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { rank, character, name, faction, rating, provisional, wins, losses, draws, streak, peak } = entry;
          return (
            <tr key={character ?? name}>
              <td>
                <span className={`rank rank-${rank}`}>{rank}</span>
              </td>
              <th scope="row">
                <button type="button" className="link-button" onClick={() => open(entry)}>
                  {name}
                </button>{' '}
                {character && faction && <span className="muted small wide-only">· {faction} </span>}
                {provisional && <Badge>Provisional</Badge>}
              </th>
              <td className="number">
                <strong>{Math.round(rating)}</strong>
              </td>
              <td className="number">
                {wins}–{losses}–{draws}
              </td>
              <td className="number wide-only">
                {streak !== 0 && (
                  <Badge tone={streak > 0 ? 'good' : 'neutral'}>
                    {streak > 0 ? `Won ${streak}` : `Lost ${-streak}`}
                  </Badge>
                )}
              </td>
              <td className="number wide-only muted">{Math.round(peak)}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
