import {
  type DiscordRoles,
  type DiscordVisitor,
  type IssuedKey,
  linkAccount,
  mapDiscordRoles,
  type Membership,
  type MembershipEvent,
  type MemberView,
  presentRecord,
  recordOf,
  type Seen,
  type SignInWays,
  signInWithDiscord,
  viewMember,
} from '#community';
import { type CommandContext, idFor } from '#event-store';
import { Refusal } from '#refusal';
import { authorizeUrl, type DiscordApplication, visitorWith } from './discord-oauth';
import type { MemberStream } from './member-stream';

const rolesOf = ({ joining }: Membership): DiscordRoles => ({ roles: joining.discordRoles });

/**
 * OAuth2's code flow. Discord sends the browser back to a page of the console, which checks the `state` that it kept
 * and hands the code to any node. So no node remembers a sign-in that has begun.
 */
export class DiscordSignIn {
  constructor(
    private readonly stream: MemberStream,
    private readonly application: DiscordApplication | undefined,
  ) {}

  private get redirectUri(): string {
    return this.stream.links.to('/sign-in/discord');
  }

  ways(): SignInWays {
    return { discord: this.application ? { authorizeUrl: authorizeUrl(this.application, this.redirectUri) } : null };
  }

  /** Makes a member of a visitor who is none. */
  signIn({ key: given, request }: CommandContext, code: string): Promise<IssuedKey> {
    const key = given && `${code}:${given}`;
    const secret = this.stream.secret('elk', key);
    const newId = idFor('member', 'discord', key);
    return this.withVisitor({ author: 'discord', key, request }, code, {
      decide: (state, visitor) => signInWithDiscord(state, visitor, newId, secret),
      answer: (state, events) => {
        const [member = ''] = events.flatMap((event) => (event.type === 'KeyIssued' ? event.data.member : []));
        return this.stream.newestKey(recordOf(state, member), secret);
      },
    });
  }

  /** Links the caller's own Discord account. Its roles count from the first sign-in with it. */
  async link(context: CommandContext, code: string): Promise<MemberView> {
    await this.stream.read((state) => presentRecord(state, context.author));
    return this.withVisitor(context, code, {
      decide: (state, visitor) => linkAccount(state, presentRecord(state, context.author), visitor),
      answer: (state) => viewMember(recordOf(state, context.author)),
    });
  }

  roles(): Promise<DiscordRoles> {
    return this.stream.read(rolesOf);
  }

  mapRoles(context: CommandContext, change: DiscordRoles & Seen): Promise<DiscordRoles> {
    return this.stream.execute(context, { decide: ({ joining }) => mapDiscordRoles(joining, change), answer: rolesOf });
  }

  /** Discord takes a code once, so a repeated request is looked for first. The stream is not held while Discord is asked. */
  private async withVisitor<Answer>(
    context: CommandContext,
    code: string,
    command: {
      decide: (state: Membership, visitor: DiscordVisitor) => MembershipEvent[];
      answer: (state: Membership, events: readonly MembershipEvent[]) => Answer;
    },
  ): Promise<Answer> {
    if (!this.application) throw new Refusal('not-found', 'Signing in with Discord is not set up here.');
    const earlier = await this.stream.execute(context, {
      decide: () => [],
      answer: (state, { events }) => (events.length > 0 ? command.answer(state, events) : undefined),
    });
    if (earlier !== undefined) return earlier;
    const visitor = await visitorWith(this.application, this.redirectUri, code);
    return this.stream.execute(context, {
      decide: (state) => command.decide(state, visitor),
      answer: (state, { events }) => command.answer(state, events),
    });
  }
}
