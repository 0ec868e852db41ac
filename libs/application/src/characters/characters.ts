import { actingOnCharacter, type Member } from '#access';
import {
  changeProfile,
  type Character,
  characterAggregate,
  type CharacterEvent,
  type CharacterView,
  decideSheet,
  existing,
  heal,
  type HealingRequest,
  isCharacterId,
  knownBy,
  knownFaction,
  noSuchCharacter,
  parseName,
  type Profile,
  proposeSheet,
  readNextSheet,
  readRegistration,
  recusedFrom,
  register,
  type RegistrationRequest,
  type SheetDecision,
  streamOfCharacter,
  viewCharacter,
} from '#characters';
import { type Data, InputError } from '#engine';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { characters, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import type { Members } from '../community/members';
import type { Conflicts } from '../conflicts';
import type { Games } from '../games/games';
import type { CommunityTables } from '../tables/community-tables';
import type { Careers } from './careers';

type Decide = (actor: Member, character: Character | null, now: number) => CharacterEvent[] | Promise<CharacterEvent[]>;

/** Writes characters. */
export class Characters {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly careers: Careers,
    private readonly conflicts: Conflicts,
    private readonly tables: CommunityTables,
    private readonly games: Games,
  ) {}

  register(caller: Member, context: CommandContext, request: RegistrationRequest): Promise<CharacterView> {
    return this.execute(caller, context, idFor('character', context.author, context.key), async () => {
      const checked = await this.checked(request);
      const rules = await this.tables.rulesOf(request.ruleset);
      await this.games.requireInPlay(rules.ruleset);
      return register(caller, readRegistration(caller, checked, rules), rules.ruleset);
    });
  }

  update(caller: Member, context: CommandContext, id: string, change: Partial<Profile>): Promise<CharacterView> {
    return this.execute(caller, context, id, async (actor, character) =>
      changeProfile(actor, existing(character), await this.checked(change)),
    );
  }

  proposeSheet(
    caller: Member,
    context: CommandContext,
    id: string,
    { sheet, note }: { sheet: Data; note?: string },
  ): Promise<CharacterView> {
    return this.execute(caller, context, id, async (actor, state) => {
      const character = existing(state);
      const rules = await this.tables.rulesOf(character.ruleset);
      return proposeSheet(actor, character, readNextSheet(actor, character, sheet, rules), note ?? null, rules);
    });
  }

  decideSheet(
    caller: Member,
    context: CommandContext,
    id: string,
    version: string,
    decision: SheetDecision,
  ): Promise<CharacterView> {
    return this.execute(caller, context, id, (actor, character) =>
      decideSheet(actor, existing(character), Number(version), decision),
    );
  }

  heal(caller: Member, context: CommandContext, id: string, request: HealingRequest): Promise<CharacterView> {
    return this.execute(caller, context, id, async (actor, character, now) =>
      heal(actor, await this.careers.of(id, knownBy(existing(character), now)), request, now),
    );
  }

  /** With an owner who is a member, and a faction as its members spell it. */
  private async checked<Request extends Partial<Profile>>(request: Request): Promise<Request> {
    const { owner, faction } = request;
    if (owner && !(await this.members.find(owner))) throw InputError.at(['owner'], 'There is no member with this id.');
    if (!faction) return request;
    const typed = parseName(faction, 'faction');
    const near = await this.readModels.query(characters, ({ factionsNear }) => factionsNear(typed));
    return { ...request, faction: knownFaction(typed, near) ?? typed };
  }

  private async execute(caller: Member, context: CommandContext, id: string, decide: Decide): Promise<CharacterView> {
    if (!isCharacterId(id)) throw noSuchCharacter();
    const { character, revision } = await this.repository.execute(characterAggregate, {
      ...context,
      stream: streamOfCharacter(id),
      decide: async (state, { time }) => {
        const opponent = state !== null && (await this.conflicts.isOpponent(caller, [id]));
        try {
          return await decide(actingOnCharacter(caller, { opponent }), state, Date.parse(time));
        } catch (error) {
          throw opponent && error instanceof Refusal && error.kind === 'forbidden' ? recusedFrom(state) : error;
        }
      },
      answer: (state, commit) => ({ character: existing(state), revision: commit.revision }),
    });
    return viewCharacter(id, character, revision, await this.careers.sight(caller, id, character));
  }
}
