import type { Member } from '#access';
import type { Aggregate, Stamped } from '#evidence';
import { Refusal } from '#refusal';
import type { MemberEvent, OutsideAccount, SecretRecord } from './events';
import type { MemberView } from './view';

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
  accounts: readonly OutsideAccount[];
}

export interface Membership {
  readonly members: Map<string, MemberRecord>;
  /** Whose each key and invitation is or was, by its hash. */
  readonly owners: Map<string, MemberRecord>;
  /** Whose each linked account is, by its `accountKey`. */
  readonly accounts: Map<string, MemberRecord>;
}

export const accountKey = ({ network, account }: Omit<OutsideAccount, 'name'>) => JSON.stringify([network, account]);

const without = ({ accounts }: MemberRecord, gone: Omit<OutsideAccount, 'name'>) =>
  accounts.filter((held) => accountKey(held) !== accountKey(gone));

function change(record: MemberRecord, event: Stamped<MemberEvent>): Partial<MemberRecord> {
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
    case 'AccountLinked': {
      const { network, account, name } = event.data;
      return { accounts: [...without(record, event.data), { network, account, name }] };
    }
    case 'AccountUnlinked':
      return { accounts: without(record, event.data) };
  }
}

export const membershipAggregate: Aggregate<Membership, MemberEvent> = {
  initial: () => ({ members: new Map(), owners: new Map(), accounts: new Map() }),
  evolve(state, event) {
    if (event.type === 'MemberAdded') {
      const { member: id, name, role } = event.data;
      state.members.set(id, {
        member: { id, name, role },
        status: 'invited',
        addedAt: event.envelope.time,
        keys: [],
        accounts: [],
      });
    }
    const record = recordOf(state, event.data.member);
    Object.assign(record, change(record, event));
    if ('hash' in event.data) state.owners.set(event.data.hash, record);
    if (event.type === 'AccountLinked') state.accounts.set(accountKey(event.data), record);
    if (event.type === 'AccountUnlinked') state.accounts.delete(accountKey(event.data));
    return state;
  },
};

export function recordOf({ members }: Membership, id: string): MemberRecord {
  const record = members.get(id);
  if (!record) throw new Refusal('not-found', 'There is no member with that id.');
  return record;
}

export function holderOf({ owners }: Membership, keyHash: string): Member | undefined {
  const record = owners.get(keyHash);
  return record?.keys.some(({ hash }) => hash === keyHash) ? record.member : undefined;
}
