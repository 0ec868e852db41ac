import type { Encounter } from '#encounters';
import {
  checkNames,
  type Entrant,
  fieldOf,
  type FightFile,
  InputError,
  isData,
  parseFightFile,
  type Path,
  quoted,
  type Ruleset,
  rulesetNamed,
  sameName,
  type Tables,
  timestamp,
} from '#engine';
import { registry } from '#rulesets';
import type { CharacterPins, PinRequest, Pins } from '../characters/character-pins';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import type { CommunityTables } from '../tables/community-tables';

export interface Occasion {
  readonly encounter: string;
  readonly now: string;
  /** Its actions are yet to be read from a log, and it is pinned as if it had them. */
  readonly isDraft?: boolean;
}

export interface PinnedFile extends Partial<Pick<Pins, 'registerNotes' | 'hurt'>> {
  readonly file: FightFile;
}

const given = (input: unknown, name: string) => (isData(input) ? fieldOf(input, name) : undefined);

/** Fills a fight file in with the sheets, entries, health and house rules of its date, for a fight and for its draft alike. */
export class FightFiles {
  constructor(
    private readonly community: Community,
    private readonly members: Members,
    private readonly pins: CharacterPins,
    private readonly tables: CommunityTables,
  ) {}

  async read(input: unknown, occasion: Occasion): Promise<PinnedFile> {
    const playedAt = timestamp.safeParse(given(input, 'playedAt')).data;
    const houseRules = await this.community.houseRules(playedAt);
    const { findCharacter, ...pins } = await this.pins.of(input, () => termsOf(input, playedAt, occasion));
    const game = gameOf(input);
    const tables = game && (await this.tables.at(game, playedAt));
    const file = parseFightFile(input, registry, {
      findCharacter,
      tables,
      defaultOptions: ({ id }) => houseRules[id] ?? {},
    });
    checkNames(file);
    for (const [index, entrant] of file.setup.combatants.entries())
      await this.checkOwner(entrant, ['combatants', index]);
    for (const [index, { combatant }] of (file.actions ?? []).entries()) {
      if (combatant) await this.checkOwner(combatant, ['actions', index, 'combatant']);
    }
    return { file, ...pins };
  }

  /** For a sheet that reaches a fight after it opened: by a join, or by a ruling. */
  tablesOf(ruleset: Ruleset, encounter: Encounter): Promise<Tables> {
    return this.tables.at(ruleset, tablesDateOf(encounter));
  }

  /** A mistyped owner would lock a player out of their own fight. A registered character's owner is the register's affair. */
  async checkOwner({ owner, character }: Entrant, path: Path): Promise<void> {
    if (owner === undefined || character !== undefined || (await this.members.find(owner))) return;
    throw InputError.at([...path, 'owner'], `${quoted(owner)} is not the id of a member.`);
  }
}

/** Everyone in one fight plays by the same entries, however late they come. */
export const tablesDateOf = ({ opened, openedAt }: Encounter): string => opened.playedAt ?? openedAt;

/** A game that is not known is left for the file's reader to report. */
function gameOf(input: unknown): Ruleset | undefined {
  const typed = given(input, 'ruleset');
  return registry.all.find(({ id }) => typeof typed === 'string' && sameName(id, typed));
}

/** Characters are fetched before their fight file is parsed, and for that its game and its date are needed early. */
function termsOf(input: unknown, playedAt: string | undefined, { encounter, now, isDraft }: Occasion): PinRequest {
  const [ruleset, kind, actions] = ['ruleset', 'kind', 'actions'].map((name) => given(input, name));
  if (typeof ruleset !== 'string') throw InputError.at(['ruleset'], 'This is required.');
  return {
    ruleset: rulesetNamed(registry, ruleset.trim()),
    at: playedAt ?? now,
    now,
    tablesAt: playedAt,
    imported: isDraft === true || [actions ?? []].flat().length > 0,
    sparring: typeof kind === 'string' && sameName(kind, 'sparring'),
    encounter,
  };
}
