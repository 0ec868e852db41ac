import { BUILT_IN_ADMIN, type Member } from '#access';
import {
  issueLinkCode,
  type LinkCode,
  linkCodeAggregate,
  linkCodeFor,
  linkCodesIn,
  memberBehind,
  type OutsideAccount,
  streamOfLinkCode,
} from '#community';
import { type CommandContext, idFor, type Repository } from '#event-store';
import type { Keyring } from '#evidence';
import { Refusal } from '#refusal';
import type { Members } from '../community/members';

/** A member who shows their code from a chat account has proved that both are theirs. */
export class LinkCodes {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly members: Members,
  ) {}

  async issue(caller: Member, context: CommandContext): Promise<LinkCode> {
    if (caller.id === BUILT_IN_ADMIN.id) {
      throw new Refusal('forbidden', 'The built-in admin has no chat account. Invite yourself as a member.');
    }
    const code = linkCodeFor(this.keyring, idFor('link-code', context.author, context.key));
    return this.repository.execute(linkCodeAggregate, {
      ...context,
      stream: streamOfLinkCode(this.keyring, code),
      decide: (_state, { time }) => issueLinkCode(caller.id, time),
      answer: (state) => ({ code, expiresAt: state?.expiresAt ?? '' }),
    });
  }

  /** The code is spent first, since others may have seen it whether or not the link is then made. */
  async redeem(code: string, account: OutsideAccount): Promise<Member> {
    const member = await this.spend(code);
    return this.members.link({ author: member }, member, account);
  }

  /** For a text that others have seen. Says whether it held a live code. */
  async cancelIn(text: string): Promise<boolean> {
    let isCancelled = false;
    for (const code of linkCodesIn(text)) {
      try {
        await this.spend(code);
        isCancelled = true;
      } catch (error) {
        if (!(error instanceof Refusal && error.kind === 'gone')) throw error;
      }
    }
    return isCancelled;
  }

  /** Gives the id of the member whose code it was. */
  private async spend(code: string): Promise<string> {
    let member = '';
    return this.repository.execute(linkCodeAggregate, {
      stream: streamOfLinkCode(this.keyring, code),
      author: 'service',
      decide: (state, { time }) => {
        member = memberBehind(state, time);
        return [{ type: 'LinkCodeSpent' as const, data: {} }];
      },
      answer: () => member,
    });
  }
}
