import { BUILT_IN_ADMIN, type Member } from '#access';
import {
  acceptInvitation,
  type AccountId,
  addMember,
  changeMember,
  giveUpAccount,
  holdersOf,
  invite,
  type InvitedMember,
  invitedWith,
  type IssuedKey,
  issueKey,
  labelled,
  linkAccount,
  type MemberChange,
  type MemberEvent,
  type MemberRecord,
  type Membership,
  type MemberView,
  type NewMember,
  onceInvitedWith,
  type OutsideAccount,
  presentMember,
  presentRecord,
  recordLinkedTo,
  recordOf,
  removeMember,
  revokeKey,
  viewMember,
} from '#community';
import { type CommandContext, idFor } from '#event-store';
import { sha256 } from '#evidence';
import type { MemberStream } from './member-stream';

export class Members {
  constructor(private readonly stream: MemberStream) {}

  list(): Promise<MemberView[]> {
    return this.stream.read(({ members }) => [...members.values()].map(viewMember));
  }

  /** Those who have joined, and have not been removed. */
  staff(): Promise<Member[]> {
    return this.stream.read((state) => holdersOf(state, 'staff').map(labelled));
  }

  /** The same, with the recorders. */
  gms(): Promise<Member[]> {
    return this.stream.read((state) => holdersOf(state, 'recorder').map(labelled));
  }

  /** None for the built-in admin, or for a member who was removed. */
  accountsOf(id: string): Promise<readonly OutsideAccount[]> {
    return this.stream.read(({ members }) => (members.get(id)?.status === 'active' && members.get(id)?.accounts) || []);
  }

  view(id: string): Promise<MemberView> {
    return this.stream.read((state) => viewMember(recordOf(state, id)));
  }

  /** A member who has not been removed, as of now. */
  find(id: string): Promise<Member | undefined> {
    return this.stream.read((state) => presentMember(state, id));
  }

  /** Who an outside account acts as: nobody, if it is not linked or its member was removed. */
  memberLinkedTo(network: string, account: string): Promise<Member | undefined> {
    return this.stream.read((state) => {
      const record = recordLinkedTo(state, { network, account });
      return record?.status === 'active' ? record.member : undefined;
    });
  }

  /** Gives a function from the id of any member, past or present, to the label that they go by. */
  names(): Promise<(id: string) => string> {
    return this.stream.read(
      ({ members }) =>
        (id: string) =>
          id === BUILT_IN_ADMIN.id ? BUILT_IN_ADMIN.name : (members.get(id)?.label ?? id),
    );
  }

  add(caller: Member, context: CommandContext, details: NewMember): Promise<InvitedMember> {
    const id = idFor('member', context.author, context.key);
    const secret = this.stream.secret('eli', context.key);
    return this.stream.execute(context, {
      decide: (_state, { time }) => [addMember(caller, id, details), invite(id, secret.mint(), time)],
      answer: (state) => ({
        ...viewMember(recordOf(state, id)),
        invitation: this.stream.newInvitation(recordOf(state, id), secret),
      }),
    });
  }

  async accept(context: CommandContext, token: string, label: string): Promise<IssuedKey> {
    const hash = sha256(token);
    const id = await this.stream.read((state) => onceInvitedWith(state, hash).member.id);
    const secret = this.stream.secret('elk', context.key && `${token}:${context.key}`);
    return this.stream.execute(
      { ...context, author: id },
      {
        decide: (state, { time }) => acceptInvitation(invitedWith(state, hash, time), label, secret),
        answer: (state) => this.stream.newestKey(recordOf(state, id), secret),
      },
    );
  }

  issueKey(context: CommandContext, id: string, label: string): Promise<IssuedKey> {
    const secret = this.stream.secret('elk', context.key);
    return this.stream.execute(context, {
      decide: (state) => issueKey(presentRecord(state, id), label, secret),
      answer: (state) => this.stream.newestKey(recordOf(state, id), secret),
    });
  }

  revokeKey(context: CommandContext, id: string, key: string): Promise<MemberView> {
    return this.change(context, id, (record) => revokeKey(record, key));
  }

  update(context: CommandContext, id: string, change: MemberChange): Promise<MemberView> {
    return this.change(context, id, (record) => changeMember(record, change));
  }

  remove(context: CommandContext, id: string): Promise<MemberView> {
    return this.change(context, id, removeMember);
  }

  /** The caller has seen proof that the account and the member are one person. */
  link(context: CommandContext, id: string, account: OutsideAccount): Promise<MemberView> {
    return this.change(context, id, (record, state) => linkAccount(state, record, account));
  }

  unlink(context: CommandContext, id: string, account: AccountId): Promise<MemberView> {
    return this.change(context, id, (record, state) => giveUpAccount(state, record, account));
  }

  private change(
    context: CommandContext,
    id: string,
    decide: (record: MemberRecord, state: Membership) => MemberEvent[],
  ): Promise<MemberView> {
    return this.stream.execute(context, {
      decide: (state) => decide(presentRecord(state, id), state),
      answer: (state) => viewMember(recordOf(state, id)),
    });
  }
}
