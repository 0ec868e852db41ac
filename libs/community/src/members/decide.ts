import { randomUUID } from 'node:crypto';
import { BUILT_IN_ADMIN, hasRole, type Member } from '#access';
import { Refusal } from '#refusal';
import { unlinkAccount } from './accounts';
import type { MemberEvent } from './events';
import { type MemberRecord, type Membership, recordOf } from './membership';
import type { Secret } from './secret';

const INVITATION_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_KEYS = 20;

export type MemberDetails = Omit<Member, 'id'>;
export type NewMember = Partial<MemberDetails> & Pick<Member, 'name'>;

/** The record of a member who can still be changed. */
export function presentRecord(state: Membership, id: string): MemberRecord {
  if (id === BUILT_IN_ADMIN.id) {
    const message = 'The built-in administrator has only ADMIN_KEY, which is a setting. Invite yourself as an admin.';
    throw new Refusal('conflict', message, { rule: 'access.built-in-admin' });
  }
  const record = recordOf(state, id);
  if (record.status === 'removed')
    throw new Refusal('conflict', 'That member was removed.', { rule: 'access.removed' });
  return record;
}

export function addMember(caller: Member, member: string, { name, role = 'player' }: NewMember): MemberEvent {
  if (role !== 'player' && !hasRole(caller, 'admin')) {
    throw new Refusal('forbidden', `Only an admin may give the ${role} role.`, { rule: 'access.role' });
  }
  return { type: 'MemberAdded', data: { member, name, role }, detach: [['name']] };
}

/** It takes the place of any open invitation. */
export function invite(member: string, secret: Secret, time: string): MemberEvent {
  const expiresAt = new Date(Date.parse(time) + INVITATION_MS).toISOString();
  return { type: 'MemberInvited', data: { member, expiresAt, ...secret.mint() } };
}

/** The new key replaces all that the member held, since whoever found a lost key may have made more, or linked an account. */
export function acceptInvitation(
  record: MemberRecord,
  hash: string,
  label: string,
  secret: Secret,
  time: string,
): MemberEvent[] {
  const { member, invitation, keys, accounts } = record;
  if (invitation?.hash !== hash || invitation.expiresAt < time) {
    throw new Refusal('gone', 'That invitation was used, replaced or has run out. Ask an admin for a new one.');
  }
  return [
    { type: 'InvitationAccepted', data: { member: member.id } },
    ...keys.flatMap(({ id }) => revokeKey(record, id)),
    ...accounts.flatMap((account) => unlinkAccount(record, account)),
    ...issueKey({ ...record, keys: [] }, label, secret),
  ];
}

export function issueKey({ member, keys }: MemberRecord, label: string, secret: Secret): MemberEvent[] {
  if (keys.length >= MAX_KEYS) {
    throw new Refusal('conflict', `A member holds up to ${MAX_KEYS} keys. Revoke one.`, { rule: 'access.keys' });
  }
  const data = { member: member.id, key: randomUUID(), label, ...secret.mint() };
  return [{ type: 'KeyIssued', data, detach: [['label']] }];
}

export function revokeKey({ member, keys }: MemberRecord, key: string): MemberEvent[] {
  if (!keys.some(({ id }) => id === key)) throw new Refusal('not-found', 'The member holds no key with that id.');
  return [{ type: 'KeyRevoked', data: { member: member.id, key } }];
}

export function changeMember({ member: before }: MemberRecord, { name, role }: Partial<MemberDetails>): MemberEvent[] {
  const member = before.id;
  const events: MemberEvent[] = [];
  if (name && name !== before.name) events.push({ type: 'MemberRenamed', data: { member, name }, detach: [['name']] });
  if (role && role !== before.role) events.push({ type: 'RoleChanged', data: { member, role } });
  return events;
}

export const removeMember = ({ member }: MemberRecord): MemberEvent[] => [
  { type: 'MemberRemoved', data: { member: member.id } },
];
