import { UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import { type Role, ROLES } from '#access';
import type { InvitedMember, MemberList, MemberView } from '#community';
import { KeyList } from '../access/KeyList';
import { ShownOnce } from '../access/ShownOnce';
import { patch, post, remove } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useRole } from '../api/session';
import { labelOf } from '../lib/words';
import {
  Badge,
  Button,
  Card,
  ConfirmButton,
  DialogButton,
  Empty,
  ErrorNotice,
  Form,
  LinkButton,
  Loaded,
  Select,
  TextField,
  When,
} from '../ui';

const DUTIES: Readonly<Record<Role, string>> = {
  player: 'Plays their own characters, and contests their own fights.',
  recorder: 'Also runs and enters fights for others: a GM or a bot.',
  staff: 'Also reads every fight, approves sheets and rules on disputes.',
  admin: 'Also manages members, house rules and seasons.',
};

export default function Members() {
  const query = useGet<MemberList>('/v1/members');
  const invite = (
    <DialogButton variant="primary" icon={UserPlus} label="Invite a member">
      {() => <Invite />}
    </DialogButton>
  );
  return (
    <Card title="Members" actions={invite}>
      <Loaded query={query}>
        {({ members }) =>
          members.length === 0 ? (
            <Empty icon={Users} title="No members yet">
              Invite your staff first. Each gets a link that works once.
            </Empty>
          ) : (
            <ul className="list">
              {members.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function MemberRow({ member }: { member: MemberView }) {
  const { name, role, status, addedAt, invitedUntil } = member;
  const editable = useRole('admin') && status !== 'removed';
  return (
    <li className="row">
      <div className="grow">
        <div className="row">
          <strong>{name}</strong>
          <Badge tone={role === 'player' ? 'neutral' : 'accent'}>{labelOf(role)}</Badge>
          {status !== 'active' && <Badge tone={status === 'invited' ? 'warn' : 'bad'}>{labelOf(status)}</Badge>}
        </div>
        <p className="muted small">
          Added <When time={addedAt} dayOnly />
          {invitedUntil && (
            <>
              {' '}
              · invitation open until <When time={invitedUntil} dayOnly />
            </>
          )}
        </p>
      </div>
      {status === 'active' && (
        <LinkButton compact variant="quiet" to={`/members/${member.id}/findings`}>
          Findings
        </LinkButton>
      )}
      {editable && (
        <DialogButton compact label="Edit" title={name}>
          {(close) => <EditMember {...{ member, close }} />}
        </DialogButton>
      )}
    </li>
  );
}

type Particulars = Pick<MemberView, 'name' | 'role'>;

function MemberFields({ value, onChange }: { value: Particulars; onChange: (value: Particulars) => void }) {
  const roles = useRole('admin') ? ROLES : ROLES.slice(0, 1);
  return (
    <div className="fields roomy">
      <TextField label="Name" required value={value.name} onChange={(name) => onChange({ ...value, name })} />
      <Select
        label="Role"
        hint={DUTIES[value.role]}
        choices={roles.map((role) => [role, labelOf(role)])}
        value={value.role}
        onChange={(chosen) => onChange({ ...value, role: ROLES.find((role) => role === chosen) ?? 'player' })}
      />
    </div>
  );
}

function Invitation({ to: { name, invitation } }: { to: InvitedMember }) {
  return (
    <ShownOnce what="link" secret={invitation.link}>
      Send this link to {name} in private. It works once, until <When time={invitation.expiresAt} dayOnly />.
    </ShownOnce>
  );
}

function Invite() {
  const [member, setMember] = useState<Particulars>({ name: '', role: 'player' });
  const invite = useWrite(() => post<InvitedMember>('/v1/members', member));
  if (invite.data) return <Invitation to={invite.data} />;
  return (
    <Form write={invite} onSubmit={invite.mutate} submit="Make the invitation">
      <MemberFields value={member} onChange={setMember} />
    </Form>
  );
}

function EditMember({ member, close }: { member: MemberView; close: () => void }) {
  const path = `/v1/members/${member.id}`;
  const [particulars, setParticulars] = useState<Particulars>({ name: member.name, role: member.role });
  const save = useWrite(() => patch(path, particulars), close);
  const invite = useWrite(() => post<InvitedMember>(`${path}/invitations`));
  if (invite.data) return <Invitation to={invite.data} />;
  return (
    <>
      <Form write={save} onSubmit={save.mutate} submit="Save">
        <MemberFields value={particulars} onChange={setParticulars} />
      </Form>
      <h3>Keys</h3>
      <KeyList keys={member.keys} path={`${path}/keys`} />
      <ErrorNotice error={invite.error} />
      <div className="row spread">
        <Button busy={invite.isPending} onClick={() => invite.mutate()}>
          Invite again, for a lost key
        </Button>
        <ConfirmButton variant="danger" label="Remove" title={`Remove ${member.name}?`} send={() => remove(path)}>
          Their keys stop working at once. Their fights and rulings stay on the record.
        </ConfirmButton>
      </div>
    </>
  );
}
