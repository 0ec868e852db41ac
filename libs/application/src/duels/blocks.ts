import type { Member } from '#access';
import { block, type BlockEvent, type BlockList, blocksAggregate, blocksStream, unblock } from '#duels';
import type { CommandContext, Repository } from '#event-store';
import { Refusal } from '#refusal';
import type { Members } from '../community/members';

/** Whom each player will not duel. Only that player reads the list. */
export class Blocks {
  constructor(
    private readonly repository: Repository,
    private readonly members: Members,
  ) {}

  async list({ id }: Member): Promise<BlockList> {
    return this.named(await this.repository.read(blocksAggregate, blocksStream(id), (blocked) => [...blocked]));
  }

  has(blocker: string, member: string): Promise<boolean> {
    return this.repository.read(blocksAggregate, blocksStream(blocker), (blocked) => blocked.has(member));
  }

  /** `Duels.block` also ends the open challenges between the two. */
  add(caller: Member, context: CommandContext, member: string): Promise<BlockList> {
    return this.execute(caller, context, async (blocked) => {
      if (await this.members.find(member)) return block(blocked, caller.id, member);
      throw new Refusal('invalid', 'There is no member with this id.', { field: 'member' });
    });
  }

  remove(caller: Member, context: CommandContext, member: string): Promise<BlockList> {
    return this.execute(caller, context, (blocked) => unblock(blocked, member));
  }

  private async execute(
    { id }: Member,
    context: CommandContext,
    decide: (blocked: ReadonlySet<string>) => BlockEvent[] | Promise<BlockEvent[]>,
  ): Promise<BlockList> {
    const command = { ...context, stream: blocksStream(id), decide };
    return this.named(await this.repository.execute(blocksAggregate, { ...command, answer: (all) => [...all] }));
  }

  private async named(ids: readonly string[]): Promise<BlockList> {
    const nameOf = await this.members.names();
    return { blocked: ids.map((id) => ({ id, name: nameOf(id) })) };
  }
}
