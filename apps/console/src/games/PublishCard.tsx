import { useState } from 'react';
import { Link } from 'react-router';
import type { GameCheckView, OwnGameView } from '@application/games/games.types';
import type { RulesetDescription } from '#engine';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { Badge, Card, Checkbox, Form, Notice } from '../ui';

interface PublishCardProps {
  readonly check: GameCheckView;
  readonly game: RulesetDescription;
  readonly definition: string;
  /** The version that the text began from, or 0. */
  readonly from: number;
  readonly onPublished: (game: OwnGameView) => unknown;
}

export function PublishCard({
  check: { after, effects, affected },
  game,
  definition,
  from,
  onPublished,
}: PublishCardProps) {
  const [correction, setCorrection] = useState(false);
  const publish = useWrite(() => post('/v1/games', { definition, after, correction }), onPublished);
  return (
    <Card title="Publish">
      {after > 0 && after !== from && (
        <Notice tone="warn">
          Your text did not begin from version {after} of {game.id}, which it will replace. For a separate game, change
          its id.
        </Notice>
      )}
      <p className="muted">
        {after === 0
          ? 'Members can then register characters for it, fight in it and submit its logs.'
          : 'New fights use the new version. Those that are running or over keep theirs.'}
      </p>
      {effects.length > 0 && (
        <ul className="list" aria-label="Who is affected">
          {effects.map(({ on, character, message, blocks }, index) => (
            <li key={index}>
              <p>
                {blocks && <Badge tone="bad">Does not fit</Badge>}{' '}
                {character ? <Link to={`/characters/${character}`}>{on}</Link> : on}: {message}
              </p>
            </li>
          ))}
          {affected > effects.length && <li>And {affected - effects.length} more.</li>}
        </ul>
      )}
      <Form
        write={publish}
        onSubmit={publish.mutate}
        submit={after === 0 ? 'Publish' : `Publish version ${after + 1}`}
        disabled={effects.some(({ blocks }) => blocks)}
      >
        {after > 0 && (
          <Checkbox
            label={`This corrects a mistake in version ${after}`}
            hint="Older logs that are imported from now on are then judged by it too. Leave this off when the rules themselves have changed."
            checked={correction}
            onChange={setCorrection}
          />
        )}
      </Form>
    </Card>
  );
}
