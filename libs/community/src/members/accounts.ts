import { Refusal } from '#refusal';
import type { MemberEvent, OutsideAccount } from './events';
import { accountKey, type MemberRecord, type Membership } from './membership';

const MAX_ACCOUNTS = 20;

export type AccountId = Pick<OutsideAccount, 'network' | 'account'>;

/** Whose an account is. A removed member is still named, so that signing in again does not undo a removal. */
export function recordLinkedTo({ accounts }: Membership, id: AccountId): MemberRecord | undefined {
  return accounts.get(accountKey(id));
}

const heldBy = ({ accounts }: MemberRecord, id: AccountId) =>
  accounts.find((held) => accountKey(held) === accountKey(id));

export const accountLinked = (member: string, { network, account, name }: OutsideAccount): MemberEvent => ({
  type: 'AccountLinked',
  data: { member, network, account, name },
  detach: [['name'], ['account']],
});

/** An account belongs to one member. Linking it to them again only brings its name up to date. */
export function linkAccount(state: Membership, record: MemberRecord, account: OutsideAccount): MemberEvent[] {
  const owner = recordLinkedTo(state, account);
  if (owner && owner !== record && owner.status !== 'removed') {
    const message = 'That account is linked to another member, who must unlink it first.';
    throw new Refusal('conflict', message, { rule: 'access.account-taken' });
  }
  const held = heldBy(record, account);
  if (!held && record.accounts.length >= MAX_ACCOUNTS) {
    const message = `A member links up to ${MAX_ACCOUNTS} accounts. Unlink one.`;
    throw new Refusal('conflict', message, { rule: 'access.accounts' });
  }
  return held?.name === account.name ? [] : [accountLinked(record.member.id, account)];
}

export function unlinkAccount(record: MemberRecord, { network, account }: AccountId): MemberEvent[] {
  if (!heldBy(record, { network, account })) throw new Refusal('not-found', 'The member has not linked that account.');
  return [{ type: 'AccountUnlinked', data: { member: record.member.id, network, account }, detach: [['account']] }];
}
