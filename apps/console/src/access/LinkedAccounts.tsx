import type { Me } from '#community';
import { remove } from '../api/client';
import { Card, ConfirmButton } from '../ui';
import { DiscordButton } from './DiscordButton';

export const networkName = (network: string) => (network === 'discord' ? 'Discord' : network.replace(/^irc:/, 'IRC, '));

export function LinkedAccounts({ me }: { me: Me }) {
  const hasDiscord = me.accounts.some(({ network }) => network === 'discord');
  return (
    <Card title="Linked accounts" actions={!hasDiscord && <DiscordButton trip={{ linking: me.id, to: '/account' }} />}>
      <p className="muted">
        {me.accounts.length === 0 ? 'None yet. A linked chat account acts as you.' : 'These act as you.'}
      </p>
      {me.accounts.length > 0 && (
        <ul className="list">
          {me.accounts.map(({ network, account, name }) => (
            <li key={`${network} ${account}`} className="row">
              <div className="grow">
                <strong>{name}</strong>
                <p className="muted small">{networkName(network)}</p>
              </div>
              <ConfirmButton
                compact
                variant="danger"
                label="Unlink"
                title={`Unlink ${name}?`}
                send={() => remove(`/v1/me/accounts/${encodeURIComponent(network)}/${encodeURIComponent(account)}`)}
              >
                It no longer acts as you.
                {network === 'discord' &&
                  ' A role that it gave you goes too. If it is how you sign in, make a key and save it first.'}
              </ConfirmButton>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
