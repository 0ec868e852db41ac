import { hasRole, type Member } from '#access';
import {
  accept,
  agreeToRun,
  type BlockList,
  challenge,
  decline,
  type Duel,
  type DuelContext,
  type DuelEvent,
  duelIn,
  type DuelList,
  duelsAggregate,
  duelsStream,
  type DuelView,
  noSuchDuel,
  playersOf,
  readsDuel,
  stateAt,
  viewDuel,
  withdraw,
} from '#duels';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { duels, type ReadModels } from '#projections';
import type { Clock } from '../clock';
import type { Members } from '../community/members';
import type { Blocks } from './blocks';
import { type DuelFights, fightIdOf } from './duel-fights';
import type { ChallengeRequest, Matchmaker } from './matchmaker';

export interface DuelQuery {
  /** By default, open. */
  readonly state?: 'open' | 'all' | undefined;
  readonly after?: string | undefined;
  readonly limit?: number | undefined;
}

type Decide = (duel: Duel, context: DuelContext) => DuelEvent[] | Promise<DuelEvent[]>;

/** Challenges between players, which open a fight with no act of staff. */
export class Duels {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
    private readonly members: Members,
    private readonly blocks: Blocks,
    private readonly matchmaker: Matchmaker,
    private readonly fights: DuelFights,
  ) {}

  async challenge(caller: Member, context: CommandContext, request: ChallengeRequest): Promise<DuelView> {
    const id = idFor('duel', context.author, context.key);
    const duel = await this.repository.execute(duelsAggregate, {
      ...context,
      stream: duelsStream(caller.id),
      decide: async (challenges) => {
        const terms = await this.matchmaker.termsOf(caller, request);
        const events = challenge(challenges, id, terms, this.now());
        await this.matchmaker.fightOf(terms, { encounter: fightIdOf(id), now: this.now() });
        return events;
      },
      answer: (challenges) => duelIn(challenges, id),
    });
    return this.viewOf(caller, duel);
  }

  /** The answer has the `encounter` once every opponent, and any GM, has agreed. */
  accept(caller: Member, context: CommandContext, id: string): Promise<DuelView> {
    return this.change(caller, context, id, this.ifAllAreFit(accept));
  }

  /** The caller agrees to be its GM. */
  run(caller: Member, context: CommandContext, id: string): Promise<DuelView> {
    return this.change(caller, context, id, this.ifAllAreFit(agreeToRun));
  }

  decline(caller: Member, context: CommandContext, id: string): Promise<DuelView> {
    return this.change(caller, context, id, decline);
  }

  withdraw(caller: Member, context: CommandContext, id: string): Promise<DuelView> {
    return this.change(caller, context, id, withdraw);
  }

  /** Blocks a member, and ends the open challenges between the two. */
  async block(caller: Member, context: CommandContext, member: string): Promise<BlockList> {
    const list = await this.blocks.add(caller, context, member);
    // A repeat may come after the block was lifted.
    if (!(await this.blocks.has(caller.id, member))) return list;
    for (const duel of await this.readModels.query(duels, (queries) => queries.openTo(member))) {
      const challenger = duel.challenger.player;
      const isAsked = playersOf(duel).includes(caller.id) || duel.gm === caller.id;
      const end = challenger === caller.id ? withdraw : challenger === member && isAsked ? decline : undefined;
      if (!end) continue;
      await this.change(caller, { author: context.author }, duel.id, (stored, asking) =>
        stateAt(stored, asking.now) === 'open' ? end(stored, asking) : [],
      );
    }
    return list;
  }

  async view(caller: Member, id: string): Promise<DuelView> {
    return this.viewOf(caller, await this.find(caller, id));
  }

  /** The caller's own, newest first, and for a GM those that anyone may take on. */
  async list(caller: Member, { state = 'open', after, limit = 25 }: DuelQuery = {}): Promise<DuelList> {
    const filter = { member: caller.id, asGm: hasRole(caller, 'recorder'), openOnly: state === 'open', after };
    const rows = await this.readModels.query(duels, (queries) => queries.page({ ...filter, limit: limit + 1 }));
    const page = await Promise.all(rows.slice(0, limit).map((duel) => this.viewOf(caller, duel)));
    const shown = page.filter((duel) => state === 'all' || duel.state !== 'expired');
    return { duels: shown, next: rows.length > limit ? (page.at(-1)?.id ?? null) : null };
  }

  /** So that a fighter who must first heal costs a refusal, and not the challenge. */
  private ifAllAreFit(decide: typeof accept): Decide {
    return async (duel, context) => {
      const events = decide(duel, context);
      if (events.length > 0) await this.matchmaker.fightOf(duel, { encounter: fightIdOf(duel.id), now: context.now });
      return events;
    };
  }

  private async change(caller: Member, context: CommandContext, id: string, decide: Decide): Promise<DuelView> {
    const { challenger } = await this.find(caller, id);
    const duel = await this.repository.execute(duelsAggregate, {
      ...context,
      stream: duelsStream(challenger.player),
      decide: (challenges) => decide(duelIn(challenges, id), { actor: caller, now: this.now() }),
      // A repeat must not open a fight that has been called off since.
      answer: (challenges, _commit, present) =>
        duelIn(duelIn(challenges, id).state === 'agreed' ? present : challenges, id),
    });
    return this.viewOf(caller, duel.state === 'agreed' ? await this.fights.open(duel) : duel);
  }

  private async find(caller: Member, id: string): Promise<Duel> {
    const duel = await this.readModels.query(duels, (queries) => queries.of(id));
    if (!duel || !readsDuel(duel, caller)) throw noSuchDuel();
    return duel;
  }

  private async viewOf(actor: Member, duel: Duel): Promise<DuelView> {
    const [nameOfMember, nameOfCharacter] = await Promise.all([this.members.names(), this.matchmaker.namesIn(duel)]);
    return viewDuel(duel, { actor, now: this.now(), nameOfMember, nameOfCharacter });
  }

  private now(): string {
    return this.clock.now().toISOString();
  }
}
