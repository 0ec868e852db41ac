import { BUILT_IN_ADMIN, hasRole, type Member, type Role } from '#access';
import type { Aggregate, Stamped } from '#evidence';
import { Refusal } from '#refusal';
import type { MemberEvent, OutsideAccount, SecretRecord } from './events';
import { evolveJoining, type Joining, type JoiningEvent, noJoining } from './joining';
import { firstLabels, type Labels, takeLabel } from './labels';

export type MembershipEvent = MemberEvent | JoiningEvent;

export interface HeldKey extends SecretRecord {
  readonly id: string;
  readonly label: string;
  readonly issuedAt: string;
  /** It was got by signing in with this account. */
  readonly discordAccount?: string | undefined;
}

export interface MemberRecord {
  member: Member;
  /** Their name, made unlike every other member's. */
  label: string;
  /** The role that a person gave them. Discord may give a higher one. */
  givenRole: Role;
  status: 'invited' | 'active' | 'removed';
  readonly addedAt: string;
  /** How many were added before them. */
  readonly number: number;
  invitation?: (SecretRecord & { readonly expiresAt: string; readonly by: string }) | undefined;
  keys: readonly HeldKey[];
  accounts: readonly OutsideAccount[];
  /** Every name that they have had, here or on a linked account. An erasure needs them until it is finished. */
  names: readonly string[];
  /** What they wrote when they asked to join. */
  note?: string | undefined;
  erasure?: 'begun' | 'finished';
}

export interface Membership {
  readonly members: Map<string, MemberRecord>;
  /** Whose each key and invitation is or was, by its hash. */
  readonly owners: Map<string, MemberRecord>;
  /** Whose each linked account is, by its `accountKey`. */
  readonly accounts: Map<string, MemberRecord>;
  /** The erasures that are not finished: by the member's id, that of the admin who asked. */
  readonly erasing: Map<string, string>;
  /** The few who have joined and are more than players. */
  readonly gms: Set<MemberRecord>;
  readonly labels: Labels;
  readonly joining: Joining;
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
      return { member: { ...record.member, role: event.data.role }, givenRole: event.data.role };
    case 'DiscordRoleApplied':
      return { member: { ...record.member, role: event.data.role } };
    case 'MemberRemoved':
      return { status: 'removed', invitation: undefined, keys: [] };
    case 'MemberErased':
      return { erasure: 'begun' };
    case 'ErasureFinished':
      return { erasure: 'finished', names: [] };
    case 'MemberInvited':
      return { invitation: { ...event.data, by: event.envelope.author } };
    case 'MemberAdmitted':
    case 'InvitationAccepted':
      return { status: 'active', invitation: undefined };
    case 'KeyIssued': {
      const { key: id, label, hash, nonce, discordAccount } = event.data;
      return { keys: [...record.keys, { id, label, hash, nonce, discordAccount, issuedAt: event.envelope.time }] };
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

const ERASED_NAME = 'Erased member';

function forget(state: Membership, record: MemberRecord): void {
  if (record.erasure) return;
  for (const [key, owner] of state.accounts) if (owner === record) state.accounts.delete(key);
  state.gms.delete(record);
  record.label = takeLabel(state.labels, ERASED_NAME, record.label);
  record.member = { ...record.member, name: ERASED_NAME };
  Object.assign(record, { status: 'removed', invitation: undefined, keys: [], accounts: [], note: undefined });
}

/** For the members as they once were, from whom a repeated request is answered. It changes `past`. */
export function erasedAsIn(present: Membership, past: Membership): Membership {
  if (past === present) return past;
  for (const [id, record] of past.members) if (present.members.get(id)?.erasure) forget(past, record);
  return past;
}

function evolveMember(state: Membership, event: Stamped<MemberEvent>): void {
  // A backup may have left an erased member's names out. Their id is a label that nobody else has.
  const { member: id, name = id } = event.data as { member: string; name?: string };
  if (event.type === 'MemberAdded') {
    const { role } = event.data;
    state.members.set(id, {
      ...{ member: { id, name, role }, label: takeLabel(state.labels, name), givenRole: role },
      ...{ status: 'invited', addedAt: event.envelope.time, keys: [], accounts: [], names: [] },
      number: state.members.size,
      note: state.joining.approvedNotes.get(id),
    });
    state.joining.approvedNotes.delete(id);
  }
  const record = recordOf(state, id);
  if (event.type === 'MemberErased') {
    forget(state, record);
    state.erasing.set(id, event.envelope.author);
  }
  if (event.type === 'ErasureFinished') state.erasing.delete(id);
  Object.assign(record, change(record, event));
  if (record.status === 'active' && hasRole(record.member, 'recorder')) state.gms.add(record);
  else state.gms.delete(record);
  if (name !== id && !record.names.includes(name)) record.names = [...record.names, name];
  if (event.type === 'MemberRenamed') record.label = takeLabel(state.labels, name, record.label);
  if ('hash' in event.data) state.owners.set(event.data.hash, record);
  if (event.type === 'AccountLinked') state.accounts.set(accountKey(event.data), record);
  if (event.type === 'AccountUnlinked') state.accounts.delete(accountKey(event.data));
}

const isOfMember = (event: Stamped<MembershipEvent>): event is Stamped<MemberEvent> => 'member' in event.data;

export const membershipAggregate: Aggregate<Membership, MembershipEvent> = {
  initial: () => ({
    ...{ members: new Map(), owners: new Map(), accounts: new Map(), erasing: new Map(), gms: new Set() },
    ...{ labels: firstLabels(), joining: noJoining() },
  }),
  evolve(state, event: Stamped<MembershipEvent>) {
    if (isOfMember(event)) evolveMember(state, event);
    else evolveJoining(state.joining, event);
    return state;
  },
};

/** A member as others are shown them. */
export const labelled = ({ member, label }: MemberRecord): Member => ({ ...member, name: label });

/** Those who have joined, have not been removed and have at least this role, in the order in which they were added. */
export function holdersOf({ gms }: Membership, role: Exclude<Role, 'player'>): MemberRecord[] {
  return [...gms].filter(({ member }) => hasRole(member, role)).sort((a, b) => a.number - b.number);
}

/** A member who has not been removed. */
export function presentMember({ members }: Membership, id: string): Member | undefined {
  if (id === BUILT_IN_ADMIN.id) return BUILT_IN_ADMIN;
  const record = members.get(id);
  return record && record.status !== 'removed' ? labelled(record) : undefined;
}

export function recordOf({ members }: Membership, id: string): MemberRecord {
  const record = members.get(id);
  if (!record) throw new Refusal('not-found', 'There is no member with that id.');
  return record;
}

export function holderOf({ owners }: Membership, keyHash: string): Member | undefined {
  const record = owners.get(keyHash);
  return record?.keys.some(({ hash }) => hash === keyHash) ? record.member : undefined;
}
