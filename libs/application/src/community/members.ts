import { BUILT_IN_ADMIN, hasRole, type Member } from '#access';
import {
  acceptInvitation,
  type AccountId,
  addMember,
  changeMember,
  invite,
  type InvitedMember,
  type IssuedKey,
  issueKey,
  linkAccount,
  type MemberDetails,
  type MemberEvent,
  type MemberRecord,
  MEMBERS_STREAM,
  type Membership,
  membershipAggregate,
  type MemberView,
  type NewMember,
  type OutsideAccount,
  presentRecord,
  recordLinkedTo,
  recordOf,
  removeMember,
  revokeKey,
  Secret,
  unlinkAccount,
  viewMember,
} from '#community';
import { type Command, type CommandContext, idFor, type Repository } from '#event-store';
import { type Keyring, sha256 } from '#evidence';
import { Refusal } from '#refusal';
import type { Links } from '../links';
import type { Authenticator } from './authenticator';

export class Members {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly authenticator: Authenticator,
    private readonly links: Links,
  ) {}

  list(): Promise<MemberView[]> {
    return this.read(({ members }) => [...members.values()].map(viewMember));
  }

  /** Those who have joined, and have not been removed. */
  staff(): Promise<Member[]> {
    return this.read(({ members }) =>
      [...members.values()].flatMap(({ member, status }) =>
        status === 'active' && hasRole(member, 'staff') ? member : [],
      ),
    );
  }

  view(id: string): Promise<MemberView> {
    return this.read((state) => viewMember(recordOf(state, id)));
  }

  /** A member who has not been removed, as of now. */
  find(id: string): Promise<Member | undefined> {
    if (id === BUILT_IN_ADMIN.id) return Promise.resolve(BUILT_IN_ADMIN);
    return this.read(({ members }) => (members.get(id)?.status === 'removed' ? undefined : members.get(id)?.member));
  }

  /** Who an outside account acts as: nobody, if it is not linked or its member was removed. */
  memberLinkedTo(network: string, account: string): Promise<Member | undefined> {
    return this.read((state) => {
      const record = recordLinkedTo(state, { network, account });
      return record?.status === 'active' ? record.member : undefined;
    });
  }

  /** Gives a function from the id of any member, past or present, to their name. */
  names(): Promise<(id: string) => string> {
    return this.read(
      ({ members }) =>
        (id: string) =>
          id === BUILT_IN_ADMIN.id ? BUILT_IN_ADMIN.name : (members.get(id)?.member.name ?? id),
    );
  }

  add(caller: Member, context: CommandContext, details: NewMember): Promise<InvitedMember> {
    const id = idFor('member', context.author, context.key);
    const secret = new Secret(this.keyring, 'eli', context.key);
    return this.execute(context, {
      decide: (_state, { time }) => [addMember(caller, id, details), invite(id, secret, time)],
      answer: (state) => this.withInvitation(recordOf(state, id), secret),
    });
  }

  /** For a lost key or a lapsed link. */
  inviteAgain(context: CommandContext, id: string): Promise<InvitedMember> {
    const secret = new Secret(this.keyring, 'eli', context.key);
    return this.execute(context, {
      decide: (state, { time }) => [invite(presentRecord(state, id).member.id, secret, time)],
      answer: (state) => this.withInvitation(recordOf(state, id), secret),
    });
  }

  async accept(context: CommandContext, token: string, label: string): Promise<IssuedKey> {
    const hash = sha256(token);
    const id = await this.read(({ owners }) => owners.get(hash)?.member.id);
    if (id === undefined) throw new Refusal('not-found', 'That is not an invitation. Was the whole link copied?');
    const secret = new Secret(this.keyring, 'elk', context.key && `${token}:${context.key}`);
    return this.execute(
      { ...context, author: id },
      {
        decide: (state, { time }) => acceptInvitation(recordOf(state, id), hash, label, secret, time),
        answer: (state) => this.newestKey(recordOf(state, id), secret),
      },
    );
  }

  issueKey(context: CommandContext, id: string, label: string): Promise<IssuedKey> {
    const secret = new Secret(this.keyring, 'elk', context.key);
    return this.execute(context, {
      decide: (state) => issueKey(presentRecord(state, id), label, secret),
      answer: (state) => this.newestKey(recordOf(state, id), secret),
    });
  }

  revokeKey(context: CommandContext, id: string, key: string): Promise<MemberView> {
    return this.change(context, id, (record) => revokeKey(record, key));
  }

  update(context: CommandContext, id: string, change: Partial<MemberDetails>): Promise<MemberView> {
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
    return this.change(context, id, (record) => unlinkAccount(record, account));
  }

  private change(
    context: CommandContext,
    id: string,
    decide: (record: MemberRecord, state: Membership) => MemberEvent[],
  ): Promise<MemberView> {
    return this.execute(context, {
      decide: (state) => decide(presentRecord(state, id), state),
      answer: (state) => viewMember(recordOf(state, id)),
    });
  }

  private withInvitation(record: MemberRecord, secret: Secret): InvitedMember {
    if (!record.invitation) throw new Error('The command left no invitation.');
    const token = secret.reveal(record.invitation);
    const { expiresAt } = record.invitation;
    return { ...viewMember(record), invitation: { token, link: this.links.invitation(token), expiresAt } };
  }

  private newestKey({ member, keys }: MemberRecord, secret: Secret): IssuedKey {
    const held = keys.at(-1);
    if (!held) throw new Error('The command left no key.');
    const key = secret.reveal(held);
    return { id: held.id, label: held.label, issuedAt: held.issuedAt, key, link: this.links.signIn(key), member };
  }

  private read<Result>(look: (state: Membership) => Result): Promise<Result> {
    return this.repository.read(membershipAggregate, MEMBERS_STREAM, look);
  }

  private execute<Answer>(
    context: CommandContext,
    command: Pick<Command<Membership, MemberEvent, Answer>, 'decide' | 'answer'>,
  ): Promise<Answer> {
    return this.repository
      .execute(membershipAggregate, { ...context, ...command, stream: MEMBERS_STREAM })
      .finally(() => this.authenticator.forget());
  }
}
