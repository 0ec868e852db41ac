import type { BotView } from '#community';
import { useGet } from '../api/queries';
import { labelOf } from '../lib/words';
import { Badge, Card, Loaded, Notice, When } from '../ui';

const POLL_MS = 3_000;
const TONES = { connected: 'good', connecting: 'warn', silent: 'warn', down: 'bad', stopped: 'neutral' } as const;

export default function Bots() {
  const query = useGet('/v1/bots', { refetchInterval: POLL_MS });
  return (
    <Card title="Chat bots">
      <p className="muted">
        The service runs a bot when IRC_URL or DISCORD_TOKEN is set. One that is down keeps trying by itself.
      </p>
      <Loaded query={query}>
        {({ bots }) =>
          bots.length === 0 ? (
            <p>No bot is set up.</p>
          ) : (
            <ul className="list">
              {bots.map((bot) => (
                <Bot key={bot.name} {...bot} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function Bot({ name, state, since, node, lastError }: BotView) {
  return (
    <li className="stack tight">
      <div className="row">
        <strong>{name}</strong>
        <Badge tone={TONES[state]}>{labelOf(state)}</Badge>
      </div>
      <p className="muted small">
        Since <When time={since} />
        {node !== null && `, on ${node}`}
      </p>
      {lastError && (
        <Notice tone={state === 'down' ? 'bad' : 'neutral'}>
          Last error, <When time={lastError.time} />: {lastError.message}
        </Notice>
      )}
    </li>
  );
}
