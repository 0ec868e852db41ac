import {
  erasedAsIn,
  type IssuedKey,
  type MemberRecord,
  MEMBERS_STREAM,
  type Membership,
  membershipAggregate,
  type MembershipEvent,
  Secret,
  type SecretKind,
} from '#community';
import type { Command, CommandContext, Repository } from '#event-store';
import type { Keyring } from '#evidence';
import { Refusal } from '#refusal';
import type { Links } from '../links';
import type { Authenticator } from './authenticator';

/** The only way for a command's own invitation or key to be missing from its answer. */
const wasErased = () => new Refusal('gone', 'That member has been erased.');

/** What every use case on the members' stream needs. */
export class MemberStream {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly authenticator: Authenticator,
    readonly links: Links,
  ) {}

  read<Result>(look: (state: Membership) => Result): Promise<Result> {
    return this.repository.read(membershipAggregate, MEMBERS_STREAM, look);
  }

  execute<Answer>(
    context: CommandContext,
    command: Pick<Command<Membership, MembershipEvent, Answer>, 'decide' | 'answer'>,
  ): Promise<Answer> {
    return this.repository
      .execute(membershipAggregate, {
        ...context,
        stream: MEMBERS_STREAM,
        decide: (state, decision) => command.decide(state, decision),
        answer: (state, commit, present) => command.answer(erasedAsIn(present, state), commit, present),
      })
      .finally(() => this.authenticator.forget());
  }

  secret(kind: SecretKind, seed: string | undefined): Secret {
    return new Secret(this.keyring, kind, seed);
  }

  newInvitation({ invitation }: MemberRecord, secret: Secret) {
    if (!invitation) throw wasErased();
    const token = secret.reveal(invitation);
    return { token, link: this.links.invitation(token), expiresAt: invitation.expiresAt };
  }

  newestKey({ member, keys }: MemberRecord, secret: Secret): IssuedKey {
    const held = keys.at(-1);
    if (!held) throw wasErased();
    const key = secret.reveal(held);
    return { id: held.id, label: held.label, issuedAt: held.issuedAt, key, link: this.links.signIn(key), member };
  }
}
