import { LRUCache } from 'lru-cache';
import { actingOnCharacter, hasRole, type Member } from '#access';
import {
  Career,
  type Character,
  characterAggregate,
  type CharacterList,
  type CharacterState,
  existing,
  isCharacterId,
  knownBy,
  type Sight,
  streamOfCharacter,
  type Timeline,
  type TimelineEntry,
  viewCharacter,
} from '#characters';
import { type Data, entryOf } from '#engine';
import type { Repository } from '#event-store';
import { type CharacterFilter, characters, cursorAfter, fights, type ReadModels } from '#projections';
import { isoTime } from '#standings';
import { usesOn } from '#tables';
import type { Community } from '../community/community';
import type { Members } from '../community/members';
import type { Conflicts } from '../conflicts';
import type { Games } from '../games/games';
import { pageOf, type Paging } from '../paging';
import type { CommunityTables } from '../tables/community-tables';

const CLOCK_SKEW_MS = 60_000;
const MOST_FIGHTS_KEPT = 50_000;

/** Reads characters: each from its own stream, with what the read models say of its fights. */
export class Careers {
  /** The last reading of each, so that the next costs only what has changed since. */
  private readonly recent = new LRUCache<string, Career>({
    max: 5_000,
    maxSize: MOST_FIGHTS_KEPT,
    sizeCalculation: ({ appearances }) => appearances.length + 1,
  });

  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly community: Community,
    private readonly conflicts: Conflicts,
    private readonly tables: CommunityTables,
    private readonly games: Games,
  ) {}

  async read(id: string): Promise<{ character: Character | null; revision: number }> {
    if (!isCharacterId(id)) return { character: null, revision: -1 };
    return this.repository.read(characterAggregate, streamOfCharacter(id), (character, { revision }) => ({
      character,
      revision,
    }));
  }

  async of(id: string, known?: Character): Promise<Career> {
    const character = known ?? existing((await this.read(id)).character);
    const ruleset = await this.games.named(character.ruleset);
    const [appearances, settings, tables] = await Promise.all([
      this.readModels.query(fights, (queries) => queries.appearancesOf(id)),
      this.community.settings(),
      this.tables.of(ruleset),
    ]);
    const pinned = new Set(ruleset.definition ? appearances.map(({ version }) => version) : []);
    const versions = await Promise.all([...pinned].map((version) => this.games.version(ruleset.id, version)));
    const career = new Career(
      id,
      character,
      ruleset,
      appearances,
      entryOf(settings.houseRules, character.ruleset) ?? {},
      tables,
      versions,
      this.recent.get(id),
    );
    this.recent.set(id, career);
    return career;
  }

  async sight(caller: Member, id: string, { owner }: Character): Promise<Sight> {
    const fight = (await this.conflicts.fightsByCharacter(caller)).get(id);
    const actor = actingOnCharacter(caller, { opponent: fight !== undefined });
    const insider = owner === caller.id || hasRole(actor, 'staff');
    return { insider, actor, recusedBy: fight, nameOf: await this.members.names() };
  }

  async state(caller: Member, id: string, asked?: number): Promise<CharacterState> {
    const { character, revision } = await this.read(id);
    const career = await this.of(id, knownBy(existing(character), Math.max(Date.now(), asked ?? 0)));
    const at = asked ?? presentOf(career);
    const hasBegun = ({ startedAt }: { startedAt: string }) => Date.parse(startedAt) <= at;
    const view = viewCharacter(
      id,
      existing(character),
      revision,
      await this.sight(caller, id, career.character),
      asked,
    );
    const { ruleset, tables } = career;
    const { owner } = career.character;
    const usesIn = (sheet?: Data | null) => usesOn(ruleset, tables, sheet ?? {}).map(({ record, ...use }) => use);
    return {
      ...view,
      at: isoTime(at),
      spelledOut: view.sheet && tables.spellOut(ruleset, view.sheet, asked),
      tableUses: usesIn(view.sheet),
      waitingTableUses: usesIn(view.sheets.find(({ status }) => status === 'pending')?.sheet),
      condition: career.conditionAt(at),
      ...career.review.asAt(at),
      flags: career.flags().filter(hasBegun),
      notes: career.notes().filter(hasBegun),
      down: career.downAt(at),
      playerHasLeft: owner !== null && !(await this.members.find(owner)),
    };
  }

  async timeline(id: string, query: Paging): Promise<Timeline> {
    const career = await this.of(id);
    const { page, next } = pageOf(career.life.episodes.toReversed(), query);
    const entries = page.flatMap((episode): TimelineEntry[] => {
      const after = career.conditionAt(episode.endedAt, episode.carryOver);
      if (!after) return [];
      const at = isoTime(episode.endedAt);
      return 'healing' in episode
        ? [{ type: 'healing', at, reason: episode.healing.reason, after }]
        : [{ type: 'fight', at, encounter: episode.encounter, outcome: episode.mark.outcome, after }];
    });
    return { entries, next };
  }

  async list(
    caller: Member,
    { q, ruleset, owner, limit, ...rest }: Omit<CharacterFilter, 'name'> & { q?: string },
  ): Promise<CharacterList> {
    const filter = {
      ...rest,
      name: q,
      ruleset: ruleset && (await this.games.named(ruleset)).id,
      owner: owner === 'me' ? caller.id : owner,
      limit: limit + 1,
    };
    const rows = await this.readModels.query(characters, (register) => register.list(filter));
    const nameOf = await this.members.names();
    const page = rows.slice(0, limit).map((row) => ({
      ...row,
      owner: row.owner === null ? null : { id: row.owner, name: nameOf(row.owner) },
      pending: row.pending === 1,
      rejected: row.owner === caller.id ? row.rejected : null,
    }));
    const last = rows.length > limit ? page.at(-1) : undefined;
    return { characters: page, next: last ? cursorAfter(last) : null };
  }
}

/** Now, or the character's latest doing if a node whose clock is a little ahead has stamped that later. */
function presentOf({ review }: Career): number {
  const now = Date.now();
  return Math.max(now, review.lastDoingBefore(now + CLOCK_SKEW_MS));
}
