import type { Member } from '#access';
import {
  type Applicant,
  approveJoin,
  askToJoin,
  closeJoiningLink,
  declineJoin,
  type Joining,
  type JoiningView,
  type JoinTicket,
  type Membership,
  type MembershipEvent,
  openJoiningLink,
  openLinkOf,
  requireOpenLink,
  type Secret,
  type TokenView,
  viewJoinRequests,
  viewToken,
} from '#community';
import { type CommandContext, idFor } from '#event-store';
import { sha256 } from '#evidence';
import type { Clock } from '../clock';
import type { MemberStream } from './member-stream';

/** One link for a whole community, whose users wait for staff. */
export class JoiningLink {
  /** Its seed is fixed, so that staff can copy the link again. By itself the link lets nobody in. */
  private readonly linkSecret: Secret;

  constructor(
    private readonly stream: MemberStream,
    private readonly clock: Clock,
  ) {
    this.linkSecret = stream.secret('elj', 'joining link');
  }

  view(): Promise<JoiningView> {
    return this.stream.read((state) => this.viewOf(state));
  }

  /** The name on a request, for as long as it waits. */
  whoWaits(request: string): Promise<string | undefined> {
    return this.stream.read(({ joining }) => joining.waiting.get(request)?.name);
  }

  /** Says what any token of a /join link is good for, and does not use it up. */
  describe(token: string): Promise<TokenView> {
    return this.stream.read((state) => viewToken(state, token, sha256(token), this.clock.now().toISOString()));
  }

  open(context: CommandContext, days?: number): Promise<JoiningView> {
    return this.change(context, (_, time) => openJoiningLink(this.linkSecret, time, days));
  }

  close(context: CommandContext): Promise<JoiningView> {
    return this.change(context, closeJoiningLink);
  }

  ask(context: CommandContext, linkToken: string, applicant: Applicant): Promise<JoinTicket> {
    // Strangers are all one author, and two of them may choose the same key.
    const key = context.key && JSON.stringify([linkToken, applicant.name, context.key]);
    const id = idFor('join-request', context.author, key);
    const secret = this.stream.secret('eli', key);
    return this.stream.execute(
      { ...context, key },
      {
        decide({ joining }, { time }) {
          requireOpenLink(joining, sha256(linkToken), time);
          return askToJoin(joining, id, applicant, secret);
        },
        answer: ({ joining }) => {
          const request = joining.waiting.get(id);
          if (!request) throw new Error('The command left no request.');
          return this.linkTo(secret.reveal(request));
        },
      },
    );
  }

  approve(caller: Member, context: CommandContext, id: string): Promise<JoiningView> {
    return this.change(context, (joining, time) => approveJoin(joining, caller, id, time));
  }

  decline(context: CommandContext, id: string): Promise<JoiningView> {
    return this.change(context, (joining) => declineJoin(joining, id));
  }

  private change(context: CommandContext, decide: (joining: Joining, time: string) => MembershipEvent[]) {
    return this.stream.execute(context, {
      decide: ({ joining }, { time }) => decide(joining, time),
      answer: (state) => this.viewOf(state),
    });
  }

  private viewOf(state: Membership): JoiningView {
    const open = openLinkOf(state.joining, this.clock.now().toISOString());
    return {
      link: open ? { ...this.linkTo(this.linkSecret.reveal(open)), expiresAt: open.expiresAt } : null,
      requests: viewJoinRequests(state),
    };
  }

  private linkTo(token: string): JoinTicket {
    return { token, link: this.stream.links.invitation(token) };
  }
}
