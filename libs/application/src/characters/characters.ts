import type { Member } from '#access';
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
  noSuchCharacter,
  parseName,
  type Profile,
  proposeSheet,
  readRegistration,
  register,
  type RegistrationRequest,
  rulesetOf,
  type SheetDecision,
  streamOfCharacter,
  viewCharacter,
} from '#characters';
import { type Data, InputError, parseSheet } from '#engine';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { characters, type ReadModels } from '#projections';
import type { Members } from '../community/members';
import type { Careers } from './careers';

type Decide = (character: Character | null, now: number) => CharacterEvent[] | Promise<CharacterEvent[]>;

/** Writes characters. */
export class Characters {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly careers: Careers,
  ) {}

  register(caller: Member, context: CommandContext, request: RegistrationRequest): Promise<CharacterView> {
    return this.execute(caller, context, idFor('character', context.author, context.key), async () =>
      register(caller, readRegistration(caller, await this.checked(request))),
    );
  }

  update(caller: Member, context: CommandContext, id: string, change: Partial<Profile>): Promise<CharacterView> {
    return this.execute(caller, context, id, async (character) => {
      // Taking a character over would show its secrets.
      if (change.owner === caller.id) await this.careers.requireWholeSight(caller, id, existing(character));
      return changeProfile(caller, existing(character), await this.checked(change));
    });
  }

  proposeSheet(
    caller: Member,
    context: CommandContext,
    id: string,
    { sheet, note }: { sheet: Data; note?: string },
  ): Promise<CharacterView> {
    return this.execute(caller, context, id, async (state) => {
      const character = existing(state);
      await this.careers.requireWholeSight(caller, id, character);
      return proposeSheet(caller, character, parseSheet(rulesetOf(character), sheet), note ?? null);
    });
  }

  decideSheet(
    caller: Member,
    context: CommandContext,
    id: string,
    version: string,
    decision: SheetDecision,
  ): Promise<CharacterView> {
    return this.execute(caller, context, id, (character) =>
      decideSheet(caller, existing(character), Number(version), decision),
    );
  }

  heal(caller: Member, context: CommandContext, id: string, request: HealingRequest): Promise<CharacterView> {
    return this.execute(caller, context, id, async (character, now) =>
      heal(caller, await this.careers.of(id, knownBy(existing(character), now)), request, now),
    );
  }

  /** With an owner who is a member, and a faction as its members spell it. */
  private async checked<Request extends Partial<Profile>>(request: Request): Promise<Request> {
    const { owner, faction } = request;
    if (owner && !(await this.members.find(owner))) throw InputError.at(['owner'], 'There is no member with this id.');
    if (!faction) return request;
    const typed = parseName(faction, 'faction');
    return {
      ...request,
      faction: await this.readModels.query(characters, ({ spellingOf }) => spellingOf(typed) ?? typed),
    };
  }

  private async execute(caller: Member, context: CommandContext, id: string, decide: Decide): Promise<CharacterView> {
    if (!isCharacterId(id)) throw noSuchCharacter();
    const { character, revision } = await this.repository.execute(characterAggregate, {
      ...context,
      stream: streamOfCharacter(id),
      decide: (state, { time }) => decide(state, Date.parse(time)),
      answer: (state, commit) => ({ character: existing(state), revision: commit.revision }),
    });
    return viewCharacter(id, character, revision, await this.careers.sight(caller, id, character));
  }
}
