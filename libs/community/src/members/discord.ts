import { hasRole, type Role, ROLES } from '#access';
import { sameData } from '#engine';
import { Refusal } from '#refusal';
import { requireAsSeen, type Seen } from '../stale';
import { type AccountId, accountLinked, linkAccount, recordLinkedTo, unlinkAccount } from './accounts';
import { isLastAdmin, issueKey, MAX_KEYS, memberAdded, revokeKey } from './decide';
import type { MemberEvent, OutsideAccount } from './events';
import type { Joining, JoiningEvent, RoleMapping } from './joining';
import { accountKey, type MemberRecord, type Membership } from './membership';
import type { Secret } from './secret';

export const DISCORD = 'discord';
const KEY_LABEL = 'Discord sign-in';

/** Someone whom Discord has just vouched for, as a member of the community's server. */
export interface DiscordVisitor extends OutsideAccount {
  readonly discordRoles: readonly string[];
}

export interface DiscordRoles {
  readonly roles: readonly RoleMapping[];
}

export function mapDiscordRoles({ discordRoles }: Joining, change: DiscordRoles & Seen): JoiningEvent[] {
  requireAsSeen({ roles: discordRoles }, change);
  const roles = change.roles.map(({ discordRole, role }) => ({ discordRole, role }));
  return sameData(discordRoles, roles) ? [] : [{ type: 'DiscordRolesMapped', data: { roles } }];
}

const highestOf = (roles: readonly Role[]) => ROLES.findLast((role) => roles.includes(role)) ?? 'player';

/** Discord takes back only what it gave, and never from the last admin. */
function roleWith(state: Membership, record: MemberRecord, mapped: Role): Role {
  return isLastAdmin(state, record) ? 'admin' : highestOf([record.givenRole, mapped]);
}

const followDiscord = ({ member }: MemberRecord, role: Role): MemberEvent[] =>
  role === member.role ? [] : [{ type: 'DiscordRoleApplied', data: { member: member.id, role } }];

/** `newId` is for a visitor who is no member yet. */
export function signInWithDiscord(
  state: Membership,
  visitor: DiscordVisitor,
  newId: string,
  secret: Secret,
): MemberEvent[] {
  const mappings = state.joining.discordRoles.filter(({ discordRole }) => visitor.discordRoles.includes(discordRole));
  const mapped = highestOf(mappings.map(({ role }) => role));
  const record = recordLinkedTo(state, visitor);
  if (!record) return admit(visitor, newId, mapped, secret);
  if (record.status === 'removed') {
    const message = 'You were removed from this community. Ask staff for an invitation.';
    throw new Refusal('forbidden', message, { rule: 'access.removed' });
  }

  const role = roleWith(state, record, mapped);
  // The higher role is this Discord account's alone. Whoever once invited the member may hold a key, or have made a link.
  const rises = !hasRole(record.member, role);
  const fromSignIns = record.keys.filter(({ discordAccount }) => discordAccount === visitor.account);
  const kept = rises ? fromSignIns : record.keys;
  const keys = kept.length < MAX_KEYS ? kept : kept.filter((key) => key !== fromSignIns[0]);
  const otherLinks = rises ? record.accounts.filter((each) => accountKey(each) !== accountKey(visitor)) : [];
  return [
    ...linkAccount(state, record, visitor),
    ...followDiscord(record, role),
    ...otherLinks.flatMap((account) => unlinkAccount(record, account)),
    ...record.keys.filter((key) => !keys.includes(key)).flatMap(({ id }) => revokeKey(record, id)),
    ...issueKey({ member: record.member, keys }, KEY_LABEL, secret, visitor.account),
  ];
}

function admit(visitor: DiscordVisitor, id: string, role: Role, secret: Secret): MemberEvent[] {
  const member = { id, name: visitor.name, role: 'player' } as const;
  return [
    memberAdded(member),
    { type: 'MemberAdmitted', data: { member: id } },
    accountLinked(id, visitor),
    ...(role === 'player' ? [] : [{ type: 'DiscordRoleApplied', data: { member: id, role } } as const]),
    ...issueKey({ member, keys: [] }, KEY_LABEL, secret, visitor.account),
  ];
}

/** A role from Discord goes with the link, or unlinking would be a way to keep it for good. */
export function giveUpAccount(state: Membership, record: MemberRecord, account: AccountId): MemberEvent[] {
  const role = account.network === DISCORD ? roleWith(state, record, 'player') : record.member.role;
  return [...unlinkAccount(record, account), ...followDiscord(record, role)];
}
