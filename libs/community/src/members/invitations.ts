import { mayGiveRole } from '#access';
import { Refusal } from '#refusal';
import { DAY_MS } from '#standings';
import { unlinkAccount } from './accounts';
import { issueKey, revokeKey } from './decide';
import type { MemberEvent, SecretRecord } from './events';
import { type MemberRecord, type Membership, presentMember } from './membership';
import type { Secret } from './secret';

const INVITATION_MS = 7 * DAY_MS;

/** It takes the place of any open invitation. */
export function invite(member: string, { hash, nonce }: SecretRecord, time: string): MemberEvent {
  const expiresAt = new Date(Date.parse(time) + INVITATION_MS).toISOString();
  return { type: 'MemberInvited', data: { member, expiresAt, hash, nonce } };
}

/** Whose invitation this is or was. */
export function onceInvitedWith(state: Membership, hash: string): MemberRecord {
  const record = state.owners.get(hash);
  if (!record) throw notInvited(state, hash);
  return record;
}

/** Whose invitation this is, if it can be accepted now. */
export function invitedWith(state: Membership, hash: string, time: string): MemberRecord {
  const record = onceInvitedWith(state, hash);
  const { member, status, invitation } = record;
  if (invitation?.hash !== hash || invitation.expiresAt < time) {
    throw new Refusal('gone', 'That invitation was used, replaced or has run out. Ask staff for a new one.');
  }
  // Whoever made the link can use it, and either of the two may have changed role since. A new player is nobody's gain.
  const isNewPlayer = status === 'invited' && member.role === 'player';
  if (!isNewPlayer && !mayGiveRole(presentMember(state, invitation.by), member.role)) {
    const message = 'Whoever made that invitation could not make it today. Ask an admin for a new one.';
    throw new Refusal('gone', message, { rule: 'access.role' });
  }
  return record;
}

function notInvited({ joining }: Membership, hash: string): Refusal {
  if ([...joining.waiting.values()].some((request) => request.hash === hash)) {
    return new Refusal('conflict', 'Staff have not answered your request yet.', { rule: 'access.awaiting-approval' });
  }
  if (joining.declined.has(hash)) return new Refusal('gone', 'Staff declined your request to join.');
  if (joining.link?.hash === hash) {
    return new Refusal('invalid', 'That is a joining link. Open it, and ask to join.', { field: 'token' });
  }
  return new Refusal('not-found', 'That is not an invitation. Was the whole link copied?');
}

/** The new key replaces all that the member held, since whoever found a lost key may have made more, or linked an account. */
export function acceptInvitation(record: MemberRecord, label: string, secret: Secret): MemberEvent[] {
  const { member, keys, accounts } = record;
  return [
    { type: 'InvitationAccepted', data: { member: member.id } },
    ...keys.flatMap(({ id }) => revokeKey(record, id)),
    ...accounts.flatMap((account) => unlinkAccount(record, account)),
    ...issueKey({ member, keys: [] }, label, secret),
  ];
}
