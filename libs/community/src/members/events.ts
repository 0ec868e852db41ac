import type { Role } from '#access';
import type { Happened } from '#evidence';

export const MEMBERS_STREAM = 'members';

/** All that is stored of a key or an invitation. */
export interface SecretRecord {
  readonly hash: string;
  readonly nonce: string;
}

/** Someone as a chat network knows them. */
export interface OutsideAccount {
  /** Such as `discord` or `irc:irc.example.net`. */
  readonly network: string;
  /** The network's stable id for them. */
  readonly account: string;
  /** What the network calls them. It identifies nobody. */
  readonly name: string;
}

export type MemberEvent =
  | Happened<'MemberAdded', { member: string; name: string; role: Role }>
  | Happened<'MemberRenamed', { member: string; name: string }>
  | Happened<'RoleChanged', { member: string; role: Role }>
  | Happened<'DiscordRoleApplied', { member: string; role: Role }>
  | Happened<'MemberAdmitted', { member: string }>
  | Happened<'MemberRemoved', { member: string }>
  | Happened<'MemberErased', { member: string }>
  | Happened<'ErasureFinished', { member: string }>
  | Happened<'MemberInvited', { member: string; expiresAt: string } & SecretRecord>
  | Happened<'InvitationAccepted', { member: string }>
  | Happened<'KeyIssued', { member: string; key: string; label: string; discordAccount?: string } & SecretRecord>
  | Happened<'KeyRevoked', { member: string; key: string }>
  | Happened<'AccountLinked', { member: string } & OutsideAccount>
  | Happened<'AccountUnlinked', { member: string; network: string; account: string }>;
