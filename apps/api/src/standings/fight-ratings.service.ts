import { Injectable } from '@nestjs/common';
import { type Aggregate, type CommandContext, Repository } from '#event-store';
import {
  castOf,
  characters,
  fights,
  ReadModels,
  tags,
  verdictOn,
  type FightRecord,
  type ReviewEvent,
} from '#projections';
import { factionEligibilityOf, type Eligibility, type Subject } from '#standings';
import { hasRole, type Member } from '../access/access.types';
import { Careers } from '../characters/careers.service';
import type { CharacterFlag } from '../characters/characters.types';
import { Refusal } from '../refusal';
import { changeOf } from './board-views';
import { Ladders } from './ladders.service';
import { Seasons, spanOf } from './seasons.service';
import type { BoardEffect, DuplicateList, FightRatings, Season } from './standings.types';

const MOST_DUPLICATES_LISTED = 200;

const review: Aggregate<boolean, ReviewEvent> = { initial: () => false, evolve: () => true };

export async function recordOf(readModels: ReadModels, id: string): Promise<FightRecord> {
  const fight = await readModels.query(fights, ({ find }) => find(id));
  if (!fight) throw new Refusal('damaged', 'The read models have stopped following this fight. Tell an admin.');
  return fight;
}

/** What one fight means for the boards. Whether the caller may read the fight has been checked before. */
@Injectable()
export class FightRatingsService {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly ladders: Ladders,
    private readonly seasons: Seasons,
    private readonly careers: Careers,
  ) {}

  async of(id: string, caller: Member | undefined, seasonId: string | undefined): Promise<FightRatings> {
    const [fight, season] = await Promise.all([recordOf(this.readModels, id), this.seasons.named(seasonId)]);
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

  duplicates(): Promise<DuplicateList> {
    const search = {
      readableAs: [tags.duplicate],
      tags: [],
      words: '',
      lowestKey: 0,
      highestKey: Number.MAX_SAFE_INTEGER,
    };
    return this.readModels.query(fights, (queries) => ({
      duplicates: queries
        .search({ ...search, limit: MOST_DUPLICATES_LISTED })
        .fights.flatMap(({ id, title, duplicateOf }) =>
          duplicateOf ? [{ encounter: id, title, of: duplicateOf }] : [],
        ),
    }));
  }

  markDistinct(context: CommandContext, id: string, reason: string): Promise<{ id: string }> {
    return this.repository.execute(review, {
      ...context,
      stream: `review-${id}`,
      decide: async (alreadyMarked): Promise<ReviewEvent[]> => {
        if (alreadyMarked) return [];
        if ((await recordOf(this.readModels, id)).duplicateOf === null) {
          throw new Refusal('conflict', 'This fight is not held as a duplicate.', { rule: 'duplicate.not-held' });
        }
        return [{ type: 'FightFoundDistinct', data: { reason }, detach: [['reason']] }];
      },
      answer: () => ({ id }),
    });
  }

  private async effectOn(
    subject: Subject,
    fight: FightRecord,
    { code, reason }: Record<keyof Eligibility, string>,
    season: Season | null,
    caller: Member | undefined,
  ): Promise<BoardEffect & { updating: boolean }> {
    if (code !== 'counted') return { counted: false, code, reason, changes: [], updating: false };
    const { ladder, updating } = await this.ladders.read(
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
    return careers
      .flatMap((career) => career.flags())
      .filter(({ encounter, other }) => [encounter, other].includes(fight.id));
  }
}
