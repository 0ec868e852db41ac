import { Dices, Plus } from 'lucide-react';
import { Link } from 'react-router';
import type { OwnGameSummary } from '@application/games/games.types';
import { patch, remove } from '../api/client';
import { useGet } from '../api/queries';
import { Badge, Card, ConfirmButton, Empty, LinkButton, Loaded, When } from '../ui';

export default function GamesTab() {
  const query = useGet('/v1/games');
  const add = (
    <LinkButton to="/admin/new-game" variant="primary" icon={Plus}>
      Add a game
    </LinkButton>
  );
  return (
    <Card title="Your own games" actions={add}>
      <Loaded query={query}>
        {({ games }) =>
          games.length === 0 ? (
            <Empty icon={Dices} title="No game of your own yet">
              A game is one text file. Once it is published, it works like the built-in ones.
            </Empty>
          ) : (
            <ul className="list">
              {games.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function GameRow({ game: { id, name, version, retired, publishedAt } }: { game: OwnGameSummary }) {
  const path = `/v1/games/${id}` as const;
  return (
    <li className="row spread">
      <div className="grow">
        <Link to={`/admin/games/${id}`}>{name}</Link> {retired && <Badge tone="warn">Retired</Badge>}
        <p className="muted small">
          Version {version}, <When time={publishedAt} />
        </p>
      </div>
      <div className="row">
        <LinkButton compact to={`/admin/balance?ruleset=${id}`}>
          Balance
        </LinkButton>
        <ConfirmButton
          compact
          label={retired ? 'Bring back' : 'Retire'}
          row={id}
          send={() => patch(path, { retired: !retired })}
        >
          {retired
            ? `${name} will take new fights and characters again.`
            : `${name} will take no new fights or characters. Running fights go on, and its records and boards stay.`}
        </ConfirmButton>
        <ConfirmButton compact variant="danger" label="Remove" row={id} send={() => remove(path)}>
          Only a game with no fights and no characters can be removed. Download its file first if you want to keep it.
        </ConfirmButton>
      </div>
    </li>
  );
}
