import { ListPlus, UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import { hasRole, mayGiveRole } from '#access';
import type { MemberList, MemberView } from '#community';
import { searchable } from '#engine';
import { networkName } from '../access/LinkedAccounts';
import { useGet } from '../api/queries';
import { useMe } from '../api/session';
import { labelOf } from '../lib/words';
import { Badge, Card, DialogButton, Empty, LinkButton, Loaded, TextField, When } from '../ui';
import { EraseMember } from './EraseMember';
import { InviteList } from './InviteList';
import { EditMember, Invite, InviteAgain } from './member-dialogs';

export default function Members() {
  const query = useGet('/v1/members');
  const actions = (
    <>
      <DialogButton icon={ListPlus} label="Invite a list">
        {() => <InviteList />}
      </DialogButton>
      <DialogButton variant="primary" icon={UserPlus} label="Invite a member">
        {() => <Invite />}
      </DialogButton>
    </>
  );
  return (
    <Card title="Members" actions={actions}>
      <Loaded query={query}>
        {({ members }) =>
          members.length === 0 ? (
            <Empty icon={Users} title="No members yet">
              Invite your staff first. Each gets a link that works once.
            </Empty>
          ) : (
            <MemberRows members={members} />
          )
        }
      </Loaded>
    </Card>
  );
}

function MemberRows({ members }: MemberList) {
  const [sought, setSought] = useState('');
  const found = members.filter(({ label, accounts }) =>
    [label, ...accounts.map(({ name }) => name)].some((name) => searchable(name).includes(searchable(sought.trim()))),
  );
  return (
    <>
      <TextField label="Find a member" type="search" value={sought} onChange={setSought} />
      {found.length === 0 && <p className="muted">Nobody is called that.</p>}
      <ul className="list">
        {found.map((member) => (
          <MemberRow key={member.id} member={member} />
        ))}
      </ul>
    </>
  );
}

function MemberRow({ member }: { member: MemberView }) {
  const { label, role, status, erasure, addedAt, invitedUntil, accounts } = member;
  const me = useMe();
  const again = status === 'invited' ? 'Invite again' : 'Replace key';
  return (
    <li className="row">
      <div className="grow">
        <div className="row">
          <strong>{label}</strong>
          <Badge tone={role === 'player' ? 'neutral' : 'accent'}>{labelOf(role)}</Badge>
          {status !== 'active' && <Badge tone={status === 'invited' ? 'warn' : 'bad'}>{labelOf(status)}</Badge>}
          {erasure === 'begun' && <Badge tone="warn">Being erased</Badge>}
        </div>
        <p className="muted small">
          Added <When time={addedAt} dayOnly />
          {invitedUntil && (
            <>
              {' '}
              · invitation open until <When time={invitedUntil} dayOnly />
            </>
          )}
          {accounts.map(({ network, name }) => ` · ${name} on ${networkName(network)}`)}
        </p>
      </div>
      {status === 'active' && (
        <LinkButton compact variant="quiet" to={`/members/${member.id}/findings`}>
          Findings
        </LinkButton>
      )}
      {status !== 'removed' && mayGiveRole(me, role) && (
        <div className="row">
          <DialogButton compact label={again} title={`${again}: ${label}`}>
            {() => <InviteAgain member={member} />}
          </DialogButton>
          {hasRole(me, 'admin') && (
            <DialogButton compact label="Edit" title={label}>
              {(close) => <EditMember {...{ member, close }} />}
            </DialogButton>
          )}
        </div>
      )}
      {hasRole(me, 'admin') && (
        <DialogButton compact variant="quiet" label={erasure ? 'Erase again' : 'Erase'} title={`Erase ${label}?`}>
          {(close) => <EraseMember {...{ member, close }} />}
        </DialogButton>
      )}
    </li>
  );
}
