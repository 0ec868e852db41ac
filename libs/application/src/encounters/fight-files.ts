import type { Encounter } from '#encounters';
import {
  checkNames,
  definitionIn,
  type Entrant,
  entryOf,
  fieldOf,
  type FightFile,
  fitted,
  InputError,
  isData,
  parsingFightFile,
  type Path,
  quoted,
  type Registry,
  type Ruleset,
  rulesetNamed,
  sameName,
  type Tables,
  timestamp,
} from '#engine';
import { inTurns } from '#event-store';
import type { CharacterPins, PinRequest, Pins } from '../characters/character-pins';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import type { Games } from '../games/games';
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
    private readonly games: Games,
  ) {}

  async read(input: unknown, occasion: Occasion): Promise<PinnedFile> {
    const playedAt = timestamp.safeParse(given(input, 'playedAt')).data;
    const houseRules = await this.community.houseRules(playedAt);
    const typed = given(input, 'ruleset');
    const [version, definition] = [given(input, 'rulesetVersion'), definitionIn(input)];
    const published = await this.games.forFight({ typed, version, definition, playedAt });
    const registry = await this.games.registry(typed);
    const game = published ?? gameOf(registry, typed);
    const { findCharacter, ...pins } = await this.pins.of(input, () => ({
      ruleset: game ?? requireGame(registry, typed),
      ...termsOf(input, playedAt, occasion),
    }));
    const tables = game && (await this.tables.at(game, playedAt));
    const file = await inTurns(
      parsingFightFile(input, registry, {
        ruleset: published,
        findCharacter,
        tables,
        defaultOptions: (ruleset) => fitted(ruleset, 'houseRules', entryOf(houseRules, ruleset.id) ?? {}),
      }),
    );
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
function gameOf(registry: Registry, typed: unknown): Ruleset | undefined {
  return registry.all.find(({ id }) => typeof typed === 'string' && sameName(id, typed));
}

function requireGame(registry: Registry, typed: unknown): Ruleset {
  if (typeof typed !== 'string') throw InputError.at(['ruleset'], 'This is required.');
  return rulesetNamed(registry, typed.trim());
}

/** Characters are fetched before their fight file is parsed, and for that its game and its date are needed early. */
function termsOf(
  input: unknown,
  playedAt: string | undefined,
  { encounter, now, isDraft }: Occasion,
): Omit<PinRequest, 'ruleset'> {
  const [kind, actions] = ['kind', 'actions'].map((name) => given(input, name));
  return {
    at: playedAt ?? now,
    now,
    tablesAt: playedAt,
    imported: isDraft === true || [actions ?? []].flat().length > 0,
    sparring: typeof kind === 'string' && sameName(kind, 'sparring'),
    encounter,
  };
}
