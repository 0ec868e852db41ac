import type { Role } from '#access';
import type { Happened } from '#evidence';

export const MEMBERS_STREAM = 'members';

/** All that is stored of a key or an invitation. */
export interface SecretRecord {
  readonly hash: string;
  readonly nonce: string;
}

export type MemberEvent =
  | Happened<'MemberAdded', { member: string; name: string; role: Role }>
  | Happened<'MemberRenamed', { member: string; name: string }>
  | Happened<'RoleChanged', { member: string; role: Role }>
  | Happened<'MemberRemoved', { member: string }>
  | Happened<'MemberInvited', { member: string; expiresAt: string } & SecretRecord>
  | Happened<'InvitationAccepted', { member: string }>
  | Happened<'KeyIssued', { member: string; key: string; label: string } & SecretRecord>
  | Happened<'KeyRevoked', { member: string; key: string }>;
