import { randomUUID } from 'node:crypto';
import { BUILT_IN_ADMIN, mayGiveRole, type Member } from '#access';
import { Refusal } from '#refusal';
import { requireAsSeen, type Seen } from '../stale';
import type { MemberEvent } from './events';
import { holdersOf, type MemberRecord, type Membership, recordOf } from './membership';
import type { Secret } from './secret';

export const MAX_MEMBER_NAME = 80;
export const MAX_KEYS = 20;

export type MemberDetails = Omit<Member, 'id'>;
export type MemberChange = Partial<MemberDetails> & Seen;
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

export function isLastAdmin(state: Membership, record: MemberRecord): boolean {
  const admins = holdersOf(state, 'admin');
  return admins.length === 1 && admins[0] === record;
}

export function addMember(caller: Member, id: string, { name, role = 'player' }: NewMember): MemberEvent {
  if (mayGiveRole(caller, role)) return memberAdded({ id, name, role });
  throw new Refusal('forbidden', `Only an admin may give the ${role} role.`, { rule: 'access.role' });
}

export const memberAdded = ({ id, name, role }: Member): MemberEvent => ({
  type: 'MemberAdded',
  data: { member: id, name, role },
  detach: [['name']],
});

export function issueKey(
  { member, keys }: Pick<MemberRecord, 'member' | 'keys'>,
  label: string,
  secret: Secret,
  discordAccount?: string,
): MemberEvent[] {
  if (keys.length >= MAX_KEYS) {
    throw new Refusal('conflict', `A member holds up to ${MAX_KEYS} keys. Revoke one.`, { rule: 'access.keys' });
  }
  const data = {
    member: member.id,
    key: randomUUID(),
    label,
    ...(discordAccount && { discordAccount }),
    ...secret.mint(),
  };
  return [{ type: 'KeyIssued', data, detach: [['label'], ['discordAccount']] }];
}

export function revokeKey({ member, keys }: MemberRecord, key: string): MemberEvent[] {
  if (!keys.some(({ id }) => id === key)) throw new Refusal('not-found', 'The member holds no key with that id.');
  return [{ type: 'KeyRevoked', data: { member: member.id, key } }];
}

export function changeMember({ member: before }: MemberRecord, change: MemberChange): MemberEvent[] {
  requireAsSeen(before, change);
  const { name, role } = change;
  const member = before.id;
  const events: MemberEvent[] = [];
  if (name && name !== before.name) events.push({ type: 'MemberRenamed', data: { member, name }, detach: [['name']] });
  if (role && role !== before.role) events.push({ type: 'RoleChanged', data: { member, role } });
  return events;
}

export const removeMember = ({ member }: MemberRecord): MemberEvent[] => [
  { type: 'MemberRemoved', data: { member: member.id } },
];
