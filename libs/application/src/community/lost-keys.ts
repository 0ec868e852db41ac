import { barTo, mayGiveRole, type Member } from '#access';
import {
  invite,
  type InvitedMember,
  type IssuedKey,
  presentMember,
  presentRecord,
  recordOf,
  viewMember,
} from '#community';
import type { CommandContext } from '#event-store';
import { sha256 } from '#evidence';
import { Refusal } from '#refusal';
import type { Conflicts } from '../conflicts';
import type { MemberStream } from './member-stream';
import type { Members } from './members';

/** Whoever makes a member's new invitation could use it, and so act as them. */
export class LostKeys {
  constructor(
    private readonly stream: MemberStream,
    private readonly members: Members,
    private readonly conflicts: Conflicts,
  ) {}

  /** For a lost key or a lapsed link. */
  async inviteAgain(caller: Member, context: CommandContext, id: string): Promise<InvitedMember> {
    if (await this.isBarred(caller, id)) {
      const message = 'You have a fight with this player that is not settled, so someone else must replace their key.';
      throw new Refusal('forbidden', message, { rule: 'staff.own-fight' });
    }
    const secret = this.stream.secret('eli', context.key);
    return this.stream.execute(context, {
      decide(state, { time }) {
        if (mayGiveRole(caller, presentRecord(state, id).member.role)) return [invite(id, secret.mint(), time)];
        throw new Refusal('forbidden', 'Only an admin may replace the key of someone who is more than a player.', {
          rule: 'access.role',
        });
      },
      answer: (state) => ({
        ...viewMember(recordOf(state, id)),
        ...(caller.role !== 'admin' && { keys: [], accounts: [] }),
        invitation: this.stream.newInvitation(recordOf(state, id), secret),
      }),
    });
  }

  /** Accepts any invitation, but not a new key whose maker has since begun a fight with its member. */
  async accept(context: CommandContext, token: string, label: string): Promise<IssuedKey> {
    const hash = sha256(token);
    const replacing = await this.stream.read((state) => {
      const record = state.owners.get(hash);
      if (record?.status !== 'active' || record.invitation?.hash !== hash) return undefined;
      return { id: record.member.id, maker: presentMember(state, record.invitation.by) };
    });
    if (replacing?.maker && (await this.isBarred(replacing.maker, replacing.id))) {
      const message = 'Whoever made that invitation now has a fight with you. Ask someone else on staff for a new one.';
      throw new Refusal('gone', message, { rule: 'staff.own-fight' });
    }
    return this.members.accept(context, token, label);
  }

  private async isBarred(maker: Member, member: string): Promise<boolean> {
    const bar = (opponent: boolean) => barTo(maker, 'replace-key', { opponent }) === 'opponent';
    // An admin's invitation does not wait for the read models.
    return bar(true) && bar(await this.conflicts.hasFightWith(maker, member));
  }
}
