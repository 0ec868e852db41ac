import { type Asker, hasRole, type Member } from '#access';
import type { CharacterFlag } from '#characters';
import { type Season, spanOf } from '#community';
import { findDistinct, reviewAggregate, streamOfReview } from '#encounters';
import type { CommandContext, Repository } from '#event-store';
import {
  castOf,
  characters,
  type FightRecord,
  fights,
  type Leaderboards,
  type ReadModels,
  tags,
  verdictOn,
} from '#projections';
import { Refusal } from '#refusal';
import { type Eligibility, factionEligibilityOf, type Subject } from '#standings';
import type { Careers } from '../characters/careers';
import type { Seasons } from '../community/seasons';
import type { Encounters } from '../encounters/encounters';
import type { FightSummaries } from '../search/fight-summaries';
import type { EncounterList } from '../search/search.types';
import { changeOf } from './board-views';
import type { BoardEffect, DuplicateList, FightRatings } from './standings.types';

const MOST_LISTED = 200;

export async function fightRecordOf(readModels: ReadModels, id: string): Promise<FightRecord> {
  const fight = await readModels.query(fights, ({ find }) => find(id));
  if (!fight) throw new Refusal('damaged', 'The read models have stopped following this fight. Tell an admin.');
  return fight;
}

/** What one fight means for the boards. */
export class Ratings {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly leaderboards: Leaderboards,
    private readonly seasons: Seasons,
    private readonly careers: Careers,
    private readonly encounters: Encounters,
    private readonly summaries: FightSummaries,
  ) {}

  async of(id: string, asker: Asker, seasonId: string | undefined): Promise<FightRatings> {
    const caller = await this.encounters.read(id, asker, () => asker.member);
    const [fight, season] = await Promise.all([fightRecordOf(this.readModels, id), this.seasons.named(seasonId)]);
    const { result, ...verdict } = verdictOn(fight);
    const { from, to } = spanOf(season);
    const inSeason = !result || (result.endedAt >= from && result.endedAt < to);
    const forCharacters = inSeason
      ? verdict
      : { code: 'outside-season', reason: 'The fight ended outside this season.' };
    const forFactions = result && inSeason ? factionEligibilityOf(result.sides) : forCharacters;

    const { updating, ...effect } = await this.effectOn('characters', fight, forCharacters, season, caller);
    const { updating: factionsUpdating, ...factions } = await this.effectOn(
      'factions',
      fight,
      forFactions,
      season,
      caller,
    );
    const flags = hasRole(caller, 'player') ? await this.flagsOn(fight) : [];
    return { ...effect, factions, duplicateOf: fight.duplicateOf, updating: updating || factionsUpdating, flags };
  }

  async duplicates(caller: Member): Promise<DuplicateList> {
    const held = await this.tagged(tags.duplicate);
    const copies = held.flatMap(({ id, title, duplicateOf: of }) => (of ? [{ encounter: id, title, of }] : []));
    const duplicates = await Promise.all(
      copies.map(async (copy) => ({ ...copy, recusal: await this.encounters.recusalFrom(copy.encounter, caller) })),
    );
    return { duplicates };
  }

  async unconfirmed(caller: Member): Promise<EncounterList> {
    return {
      encounters: await this.summaries.of(await this.tagged(tags.unconfirmed), caller),
      next: null,
    };
  }

  async markDistinct(asker: Asker, context: CommandContext, id: string, reason: string): Promise<{ id: string }> {
    await this.encounters.read(id, asker, ({ viewer }) => viewer.requireJudge('decide whether it is a duplicate'));
    const { duplicateOf } = await fightRecordOf(this.readModels, id);
    return this.repository.execute(reviewAggregate, {
      ...context,
      stream: streamOfReview(id),
      decide: (alreadyFound) => findDistinct(alreadyFound, duplicateOf !== null, reason),
      answer: () => ({ id }),
    });
  }

  /** The newest. Each that staff deal with makes room for an older one. */
  private tagged(tag: string): Promise<FightRecord[]> {
    const search = { readableAs: [tag], tags: [], words: '', lowestKey: 0, highestKey: Number.MAX_SAFE_INTEGER };
    return this.readModels.query(fights, (queries) => queries.search({ ...search, limit: MOST_LISTED }).fights);
  }

  private async effectOn(
    subject: Subject,
    fight: FightRecord,
    { code, reason }: Record<keyof Eligibility, string>,
    season: Season | null,
    caller: Member | undefined,
  ): Promise<BoardEffect & { updating: boolean }> {
    if (code !== 'counted') return { counted: false, code, reason, changes: [], updating: false };
    const { ladder, updating } = await this.leaderboards.read(
      { ruleset: fight.ruleset, subject, ...spanOf(season) },
      caller?.id,
    );
    const competitors = new Set(
      castOf(fight).map(({ character, faction }) => (subject === 'factions' ? faction : character)),
    );
    const standings = [...competitors].flatMap((competitor) => ladder.standingAfter(competitor ?? '', fight.id) ?? []);
    const changes = await this.readModels.query(characters, (register) =>
      standings.map((each) => changeOf(ladder, each, register)),
    );
    return { counted: true, code, reason, changes, updating };
  }

  private async flagsOn(fight: FightRecord): Promise<CharacterFlag[]> {
    const careers = await Promise.all(
      castOf(fight).flatMap(({ character }) => (character ? [this.careers.of(character)] : [])),
    );
    return careers.flatMap((career) => career.flags(fight.id));
  }
}
