import type { MemberView } from '#community';
import type { CommandContext } from '#event-store';
import type { DuelFights } from '../duels/duel-fights';
import type { Members } from './members';

/** Removes a member, and leaves nobody waiting for their answer. */
export class Departures {
  constructor(
    private readonly members: Members,
    private readonly duels: DuelFights,
  ) {}

  async remove(context: CommandContext, id: string): Promise<MemberView> {
    const member = await this.members.remove(context, id);
    await this.duels.callOffThoseOf(id);
    return member;
  }
}
