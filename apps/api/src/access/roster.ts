import type { Aggregate, DomainEvent, Recorded } from '#event-store';
import { Refusal } from '../refusal';
import type { Member, MemberView, Role } from './access.types';

export const ROSTER_STREAM = 'members';

/** All that is stored of a key or an invitation. */
export interface SecretRecord {
  readonly hash: string;
  readonly nonce: string;
}

// Stored events: never change their meaning.
export type RosterEvent = Pick<DomainEvent, 'detach'> &
  (
    | { type: 'MemberAdded'; data: { member: string; name: string; role: Role } }
    | { type: 'MemberRenamed'; data: { member: string; name: string } }
    | { type: 'RoleChanged'; data: { member: string; role: Role } }
    | { type: 'MemberRemoved'; data: { member: string } }
    | { type: 'MemberInvited'; data: { member: string; expiresAt: string } & SecretRecord }
    | { type: 'InvitationAccepted'; data: { member: string } }
    | { type: 'KeyIssued'; data: { member: string; key: string; label: string } & SecretRecord }
    | { type: 'KeyRevoked'; data: { member: string; key: string } }
  );

export interface HeldKey extends SecretRecord {
  readonly id: string;
  readonly label: string;
  readonly issuedAt: string;
}

export interface MemberRecord {
  member: Member;
  status: MemberView['status'];
  readonly addedAt: string;
  invitation?: (SecretRecord & { readonly expiresAt: string }) | undefined;
  keys: readonly HeldKey[];
}

export interface Roster {
  readonly members: Map<string, MemberRecord>;
  /** Whose each key and invitation is or was, by its hash. */
  readonly owners: Map<string, MemberRecord>;
}

function change(record: MemberRecord, event: Recorded<RosterEvent>): Partial<MemberRecord> {
  switch (event.type) {
    case 'MemberAdded':
      return {};
    case 'MemberRenamed':
      return { member: { ...record.member, name: event.data.name } };
    case 'RoleChanged':
      return { member: { ...record.member, role: event.data.role } };
    case 'MemberRemoved':
      return { status: 'removed', invitation: undefined, keys: [] };
    case 'MemberInvited':
      return { invitation: event.data };
    case 'InvitationAccepted':
      return { status: 'active', invitation: undefined };
    case 'KeyIssued': {
      const { key: id, label, hash, nonce } = event.data;
      return { keys: [...record.keys, { id, label, hash, nonce, issuedAt: event.envelope.time }] };
    }
    case 'KeyRevoked':
      return { keys: record.keys.filter(({ id }) => id !== event.data.key) };
  }
}

export const roster: Aggregate<Roster, RosterEvent> = {
  initial: () => ({ members: new Map(), owners: new Map() }),
  evolve(state, event) {
    if (event.type === 'MemberAdded') {
      const { member: id, name, role } = event.data;
      state.members.set(id, { member: { id, name, role }, status: 'invited', addedAt: event.envelope.time, keys: [] });
    }
    const record = recordOf(state, event.data.member);
    Object.assign(record, change(record, event));
    if ('hash' in event.data) state.owners.set(event.data.hash, record);
    return state;
  },
};

export function recordOf({ members }: Roster, id: string): MemberRecord {
  const record = members.get(id);
  if (!record) throw new Refusal('not-found', 'There is no member with that id.');
  return record;
}

export function holderOf({ owners }: Roster, keyHash: string): Member | undefined {
  const record = owners.get(keyHash);
  return record?.keys.some(({ hash }) => hash === keyHash) ? record.member : undefined;
}

export function viewOf({ member, status, addedAt, invitation, keys }: MemberRecord): MemberView {
  return {
    ...member,
    status,
    addedAt,
    invitedUntil: invitation?.expiresAt ?? null,
    keys: keys.map(({ id, label, issuedAt }) => ({ id, label, issuedAt })),
  };
}
