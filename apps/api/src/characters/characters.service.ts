import { Injectable } from '@nestjs/common';
import { InputError, parseSheet } from '#engine';
import { type CommandContext, idFor, Repository } from '#event-store';
import { characters, ReadModels } from '#projections';
import type { Character, CharacterEvent, Profile } from '#standings';
import { hasRole, type Member } from '../access/access.types';
import { Members } from '../access/members.service';
import { Careers } from './careers.service';
import { decideSheet, proposeSheet, register, update, type Decision } from './character-decisions';
import { characterAggregate, existing, parseName, rulesetOf, streamOfCharacter } from './character-stream';
import { viewOf } from './character-view';
import type { HealDto, ProposeSheetDto, RegisterCharacterDto, UpdateCharacterDto } from './characters.dto';
import type { CharacterView } from './characters.types';
import { decideHealing } from './healing';

type Decide = (character: Character | null, now: number) => CharacterEvent[] | Promise<CharacterEvent[]>;

/** Writes characters. */
@Injectable()
export class Characters {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly careers: Careers,
  ) {}

  register(caller: Member, context: CommandContext, body: RegisterCharacterDto): Promise<CharacterView> {
    return this.execute(caller, context, idFor('character', context.author, context.key), async () => {
      const ruleset = rulesetOf(body);
      const { owner = hasRole(caller, 'recorder') ? null : caller.id, faction = null } = await this.affiliation(body);
      const sheet = parseSheet(ruleset, body.sheet);
      return register(caller, { name: parseName(body.name, 'name'), ruleset: ruleset.id, owner, faction, sheet });
    });
  }

  update(caller: Member, context: CommandContext, id: string, body: UpdateCharacterDto): Promise<CharacterView> {
    return this.execute(caller, context, id, async (character) => {
      // Taking a character over would show its secrets.
      if (body.owner === caller.id) await this.careers.requireWholeSight(caller, id, existing(character));
      const name = body.name === undefined ? undefined : parseName(body.name, 'name');
      return update(caller, existing(character), { name, ...(await this.affiliation(body)) });
    });
  }

  proposeSheet(
    caller: Member,
    context: CommandContext,
    id: string,
    { sheet, note }: ProposeSheetDto,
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
    decision: Decision,
  ): Promise<CharacterView> {
    return this.execute(caller, context, id, (character) =>
      decideSheet(caller, existing(character), Number(version), decision),
    );
  }

  heal(caller: Member, context: CommandContext, id: string, body: HealDto): Promise<CharacterView> {
    return this.execute(caller, context, id, async (character, now) => {
      const career = await this.careers.of(id, existing(character));
      return [{ type: 'CharacterHealed', data: decideHealing(caller, career, body, now), detach: [['reason']] }];
    });
  }

  private async affiliation({ owner, faction }: UpdateCharacterDto): Promise<Partial<Omit<Profile, 'name'>>> {
    if (owner && !(await this.members.find(owner))) throw InputError.at(['owner'], 'There is no member with this id.');
    if (!faction) return { owner, faction };
    const typed = parseName(faction, 'faction');
    return { owner, faction: await this.readModels.query(characters, ({ spellingOf }) => spellingOf(typed) ?? typed) };
  }

  private async execute(caller: Member, context: CommandContext, id: string, decide: Decide): Promise<CharacterView> {
    const { character, revision } = await this.repository.execute(characterAggregate, {
      ...context,
      stream: streamOfCharacter(id),
      decide: (state, { time }) => decide(state, Date.parse(time)),
      answer: (state, commit) => ({ character: existing(state), revision: commit.revision }),
    });
    return viewOf(id, character, revision, await this.careers.sight(caller, id, character));
  }
}
