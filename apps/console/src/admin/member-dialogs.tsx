import { mayGiveRole, ROLES } from '#access';
import type { InvitedMember, MemberDetails, MemberView } from '#community';
import { looksSame } from '#engine';
import { KeyList } from '../access/KeyList';
import { ShownOnce } from '../access/ShownOnce';
import { patch, post, remove } from '../api/client';
import { useWrite } from '../api/queries';
import { useMe, useMembers } from '../api/session';
import { useEdit } from '../forms/use-edit';
import { useFormDraft } from '../forms/use-form-draft';
import { ConfirmButton, Form, TextField, When } from '../ui';
import { RoleSelect } from './RoleSelect';

interface FieldsProps {
  /** Of the member, if they are one yet. */
  readonly id?: string;
  readonly value: MemberDetails;
  readonly set: (changes: Partial<MemberDetails>) => void;
}

function MemberFields({ id, value, set }: FieldsProps) {
  const me = useMe();
  const isShared = useMembers().some((other) => other.id !== id && looksSame(other.name, value.name));
  return (
    <div className="fields roomy">
      <TextField
        label="Name"
        hint={isShared ? 'Another member has this name. The later to take it is shown with a number.' : undefined}
        required
        value={value.name}
        onChange={(name) => set({ name })}
      />
      <RoleSelect
        roles={ROLES.filter((role) => mayGiveRole(me, role))}
        value={value.role}
        onChange={(role) => set({ role })}
      />
    </div>
  );
}

function Invitation({ to: { label, invitation } }: { to: InvitedMember }) {
  return (
    <ShownOnce what="link" secret={invitation.link}>
      Send this link to {label} in private. It works once, until <When time={invitation.expiresAt} dayOnly />.
    </ShownOnce>
  );
}

export function Invite() {
  const draft = useFormDraft<MemberDetails>('invitation', { name: '', role: 'player' });
  const invite = useWrite(() => post('/v1/members', draft.value, draft.once), draft.drop);
  if (invite.data) return <Invitation to={invite.data} />;
  return (
    <Form draft={draft} write={invite} onSubmit={invite.mutate} submit="Make the invitation">
      <MemberFields value={draft.value} set={draft.set} />
    </Form>
  );
}

export function InviteAgain({ member: { id, label, status } }: { member: MemberView }) {
  const invite = useWrite(() => post(`/v1/members/${id}/invitations`));
  if (invite.data) return <Invitation to={invite.data} />;
  return (
    <Form write={invite} onSubmit={invite.mutate} submit="Make the link">
      <p>
        Be sure that it is {label} who asks.{' '}
        {status === 'invited'
          ? 'Their earlier invitation stops working.'
          : 'Once the link is used, their other keys stop working and their chat accounts are unlinked.'}
      </p>
    </Form>
  );
}

export function EditMember({ member, close }: { member: MemberView; close: () => void }) {
  const { id, name, label, role, keys } = member;
  const path = `/v1/members/${id}` as const;
  const edit = useEdit(
    `member.${id}`,
    { name, role },
    { send: (changes, was) => patch(path, { ...changes, was }), onDone: close },
  );
  return (
    <>
      <Form {...edit.form} submit="Save">
        <MemberFields id={id} value={edit.value} set={edit.set} />
      </Form>
      <h3>Keys</h3>
      <KeyList keys={keys} path={`${path}/keys`} />
      <div className="row">
        <ConfirmButton variant="danger" label="Remove" title={`Remove ${label}?`} send={() => remove(path)}>
          Their keys and linked accounts stop working at once. Their fights and rulings stay on the record.
        </ConfirmButton>
      </div>
    </>
  );
}
