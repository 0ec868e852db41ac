import type { Member } from '#access';
import type { OutsideAccount } from './events';
import type { MemberRecord } from './membership';

export interface KeyView {
  readonly id: string;
  readonly label: string;
  readonly issuedAt: string;
}

export interface MemberView extends Member {
  /** What they are called wherever they are named: their name, with a number if another member had it first. */
  readonly label: string;
  readonly status: MemberRecord['status'];
  /** Only for someone who was erased, and so removed. It has `begun` until all of their text is hidden. */
  readonly erasure?: MemberRecord['erasure'];
  readonly addedAt: string;
  /** When the open invitation runs out, if there is one. */
  readonly invitedUntil: string | null;
  readonly keys: readonly KeyView[];
  readonly accounts: readonly OutsideAccount[];
}

export interface Me extends Member {
  readonly label: string;
  readonly keys: readonly KeyView[];
  readonly accounts: readonly OutsideAccount[];
}

export interface MemberList {
  readonly members: readonly MemberView[];
}

export interface InvitedMember extends MemberView {
  readonly invitation: { readonly token: string; readonly link: string; readonly expiresAt: string };
}

/** The only answer that ever holds the key itself. */
export interface IssuedKey extends KeyView {
  readonly key: string;
  /** Opens the console, signed in with this key. */
  readonly link: string;
  readonly member: Member;
}

export function viewMember(record: MemberRecord): MemberView {
  const { member, label, status, erasure, addedAt, invitation, keys, accounts } = record;
  return {
    ...member,
    label,
    status,
    ...(erasure && { erasure }),
    addedAt,
    invitedUntil: invitation?.expiresAt ?? null,
    keys: keys.map(({ id, label, issuedAt }) => ({ id, label, issuedAt })),
    accounts,
  };
}
