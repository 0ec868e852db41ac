import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Command, type CommandContext, idFor, Repository } from '#event-store';
import { Keyring, sha256 } from '#evidence';
import { Links } from '../http/links';
import { Refusal } from '../refusal';
import {
  BUILT_IN_ADMIN,
  type InvitedMember,
  type IssuedKey,
  type Member,
  type MemberView,
  type Role,
} from './access.types';
import { Authenticator } from './authenticator';
import { type MemberRecord, recordOf, type Roster, roster, ROSTER_STREAM, type RosterEvent, viewOf } from './roster';
import { Secret } from './secret';

const INVITATION_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_KEYS = 20;

function presentRecord(state: Roster, id: string): MemberRecord {
  if (id === BUILT_IN_ADMIN.id) {
    const message = 'The built-in administrator has only ADMIN_KEY, which is a setting. Invite yourself as an admin.';
    throw new Refusal('conflict', message, { rule: 'access.built-in-admin' });
  }
  const record = recordOf(state, id);
  if (record.status === 'removed')
    throw new Refusal('conflict', 'That member was removed.', { rule: 'access.removed' });
  return record;
}

function invited(member: string, secret: Secret, time: string): RosterEvent {
  const expiresAt = new Date(Date.parse(time) + INVITATION_MS).toISOString();
  return { type: 'MemberInvited', data: { member, expiresAt, ...secret.mint() } };
}

function keyIssued(member: string, label: string, secret: Secret): RosterEvent {
  return { type: 'KeyIssued', data: { member, key: randomUUID(), label, ...secret.mint() }, detach: [['label']] };
}

@Injectable()
export class Members {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly authenticator: Authenticator,
    private readonly links: Links,
  ) {}

  list(): Promise<MemberView[]> {
    return this.read(({ members }) => [...members.values()].map(viewOf));
  }

  view(id: string): Promise<MemberView> {
    return this.read((state) => viewOf(recordOf(state, id)));
  }

  /** A member who has not been removed, as of now. */
  find(id: string): Promise<Member | undefined> {
    if (id === BUILT_IN_ADMIN.id) return Promise.resolve(BUILT_IN_ADMIN);
    return this.read(({ members }) => (members.get(id)?.status === 'removed' ? undefined : members.get(id)?.member));
  }

  /** Gives a function from the id of any member, past or present, to their name. */
  names(): Promise<(id: string) => string> {
    return this.read(
      ({ members }) =>
        (id: string) =>
          id === BUILT_IN_ADMIN.id ? BUILT_IN_ADMIN.name : (members.get(id)?.member.name ?? id),
    );
  }

  add(context: CommandContext, name: string, role: Role): Promise<InvitedMember> {
    const member = idFor('member', context.author, context.key);
    const secret = new Secret(this.keyring, 'eli', context.key);
    return this.execute(context, {
      decide: (_state, { time }) => [
        { type: 'MemberAdded', data: { member, name, role }, detach: [['name']] },
        invited(member, secret, time),
      ],
      answer: (state) => this.withInvitation(recordOf(state, member), secret),
    });
  }

  /** For a lost key or a lapsed link. It takes the place of any open invitation. */
  inviteAgain(context: CommandContext, id: string): Promise<InvitedMember> {
    const secret = new Secret(this.keyring, 'eli', context.key);
    return this.execute(context, {
      decide: (state, { time }) => [invited(presentRecord(state, id).member.id, secret, time)],
      answer: (state) => this.withInvitation(recordOf(state, id), secret),
    });
  }

  /** The new key replaces all that the member held, since a lost key may be in other hands. */
  async accept(context: CommandContext, token: string, label: string): Promise<IssuedKey> {
    const hash = sha256(token);
    const member = await this.read(({ owners }) => owners.get(hash)?.member.id);
    if (member === undefined) throw new Refusal('not-found', 'That is not an invitation. Was the whole link copied?');
    const secret = new Secret(this.keyring, 'elk', context.key && `${token}:${context.key}`);
    return this.execute(
      { ...context, author: member },
      {
        decide(state, { time }) {
          const { invitation, keys } = recordOf(state, member);
          if (invitation?.hash !== hash || invitation.expiresAt < time) {
            throw new Refusal('gone', 'That invitation was used, replaced or has run out. Ask an admin for a new one.');
          }
          return [
            { type: 'InvitationAccepted', data: { member } },
            ...keys.map(({ id }): RosterEvent => ({ type: 'KeyRevoked', data: { member, key: id } })),
            keyIssued(member, label, secret),
          ];
        },
        answer: (state) => this.newestKey(recordOf(state, member), secret),
      },
    );
  }

  issueKey(context: CommandContext, id: string, label: string): Promise<IssuedKey> {
    const secret = new Secret(this.keyring, 'elk', context.key);
    return this.execute(context, {
      decide(state) {
        if (presentRecord(state, id).keys.length >= MAX_KEYS) {
          throw new Refusal('conflict', `A member holds up to ${MAX_KEYS} keys. Revoke one.`, { rule: 'access.keys' });
        }
        return [keyIssued(id, label, secret)];
      },
      answer: (state) => this.newestKey(recordOf(state, id), secret),
    });
  }

  revokeKey(context: CommandContext, member: string, key: string): Promise<MemberView> {
    return this.change(context, member, ({ keys }) => {
      if (!keys.some(({ id }) => id === key)) throw new Refusal('not-found', 'The member holds no key with that id.');
      return [{ type: 'KeyRevoked', data: { member, key } }];
    });
  }

  update(context: CommandContext, member: string, { name, role }: Partial<Member>): Promise<MemberView> {
    return this.change(context, member, ({ member: before }) => {
      const events: RosterEvent[] = [];
      if (name && name !== before.name)
        events.push({ type: 'MemberRenamed', data: { member, name }, detach: [['name']] });
      if (role && role !== before.role) events.push({ type: 'RoleChanged', data: { member, role } });
      return events;
    });
  }

  remove(context: CommandContext, member: string): Promise<MemberView> {
    return this.change(context, member, () => [{ type: 'MemberRemoved', data: { member } }]);
  }

  private change(
    context: CommandContext,
    id: string,
    decide: (record: MemberRecord) => RosterEvent[],
  ): Promise<MemberView> {
    return this.execute(context, {
      decide: (state) => decide(presentRecord(state, id)),
      answer: (state) => viewOf(recordOf(state, id)),
    });
  }

  private withInvitation(record: MemberRecord, secret: Secret): InvitedMember {
    if (!record.invitation) throw new Error('The command left no invitation.');
    const token = secret.reveal(record.invitation);
    const { expiresAt } = record.invitation;
    return { ...viewOf(record), invitation: { token, link: this.links.invitation(token), expiresAt } };
  }

  private newestKey({ member, keys }: MemberRecord, secret: Secret): IssuedKey {
    const held = keys.at(-1);
    if (!held) throw new Error('The command left no key.');
    const key = secret.reveal(held);
    return { id: held.id, label: held.label, issuedAt: held.issuedAt, key, link: this.links.signIn(key), member };
  }

  private read<Result>(look: (state: Roster) => Result): Promise<Result> {
    return this.repository.read(roster, ROSTER_STREAM, look);
  }

  private execute<Answer>(
    context: CommandContext,
    command: Pick<Command<Roster, RosterEvent, Answer>, 'decide' | 'answer'>,
  ): Promise<Answer> {
    return this.repository
      .execute(roster, { ...context, ...command, stream: ROSTER_STREAM })
      .finally(() => this.authenticator.forget());
  }
}
