import { useMutation } from '@tanstack/react-query';
import type { OwnGameView } from '@application/games/games.types';
import { get } from '../api/client';
import { Badge, Button, Card, ErrorNotice, When } from '../ui';

export function Versions({ game, onLoad }: { game: OwnGameView; onLoad: (definition: string) => void }) {
  const load = useMutation({
    mutationFn: (version: number) => get(`/v1/games/${game.id}?version=${version}`),
    onSuccess: ({ definition }) => onLoad(definition),
  });
  return (
    <Card title="Versions">
      <ErrorNotice error={load.error} />
      <ul className="list">
        {game.versions.map(({ version, correction, publishedAt, publishedBy, digest }) => (
          <li key={version} className="row spread">
            <div className="grow">
              Version {version} {correction && <Badge>Correction</Badge>}
              <p className="muted small">
                {publishedBy}, <When time={publishedAt} /> · SHA-256 <code title={digest}>{digest.slice(0, 16)}…</code>
              </p>
            </div>
            <Button compact onClick={() => load.mutate(version)}>
              Replace the text with version {version}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
