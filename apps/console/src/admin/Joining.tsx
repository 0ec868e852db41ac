import type { JoiningView, JoinRequestView } from '#community';
import { post, remove } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useRole } from '../api/session';
import { Badge, Button, Card, ConfirmButton, CopyButton, Empty, ErrorNotice, Loaded, Quote, When } from '../ui';
import { DiscordRoles } from './DiscordRoles';

const LINK = '/v1/joining/link';
const LOOK_AGAIN_MS = 30_000;

export default function Joining() {
  const query = useGet('/v1/joining', { refetchInterval: LOOK_AGAIN_MS });
  const isAdmin = useRole('admin');
  return (
    <Loaded query={query}>
      {({ link, requests }) => (
        <div className="columns">
          <Card title="Waiting to join">
            {requests.length === 0 ? (
              <Empty title="Nobody is waiting">Those who use the joining link appear here.</Empty>
            ) : (
              <ul className="list">
                {requests.map((request) => (
                  <RequestRow key={request.id} request={request} />
                ))}
              </ul>
            )}
          </Card>
          <div className="stack">
            <JoiningLink link={link} />
            {isAdmin && <DiscordRoles />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function RequestRow({ request: { id, name, note, askedAt, nameIsTaken } }: { request: JoinRequestView }) {
  const path = `/v1/joining/requests/${id}` as const;
  const approve = useWrite(() => post(`${path}/approve`));
  return (
    <li className="stack tight">
      <div className="row">
        <strong>{name}</strong>
        {nameIsTaken && <Badge tone="warn">A member has this name</Badge>}
        <span className="muted small">
          <When time={askedAt} />
        </span>
      </div>
      {note && <Quote>{note}</Quote>}
      <div className="row">
        <Button compact variant="primary" busy={approve.isPending} onClick={() => approve.mutate()}>
          Approve
        </Button>
        <ConfirmButton compact label="Decline" title={`Decline ${name}?`} send={() => post(`${path}/decline`)}>
          They are told so, and may ask again while the link is open.
        </ConfirmButton>
      </div>
      <ErrorNotice error={approve.error} />
    </li>
  );
}

function JoiningLink({ link }: Pick<JoiningView, 'link'>) {
  const open = useWrite(() => post(LINK));
  return (
    <Card title="Joining link">
      <p className="muted">
        One link to post where your players are. Whoever uses it waits for staff, and joins as a player.
      </p>
      {link ? (
        <>
          <pre data-secret>{link.link}</pre>
          <p className="muted small">
            It works until <When time={link.expiresAt} dayOnly />.
          </p>
          <div className="row">
            <CopyButton text={link.link}>Copy the link</CopyButton>
            <ConfirmButton label="Replace" title="Replace the link?" send={() => post(LINK)}>
              The old one stops working. Those who have asked go on waiting.
            </ConfirmButton>
            <ConfirmButton variant="danger" label="Close the link" send={() => remove(LINK)}>
              It stops working. Those who have asked go on waiting.
            </ConfirmButton>
          </div>
        </>
      ) : (
        <div className="row">
          <Button variant="primary" busy={open.isPending} onClick={() => open.mutate()}>
            Make a joining link
          </Button>
        </div>
      )}
      <ErrorNotice error={open.error} />
    </Card>
  );
}
