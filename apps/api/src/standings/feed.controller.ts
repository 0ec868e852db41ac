import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { filter } from 'rxjs';
import { InputError } from '#engine';
import { fights, ReadModels, type ResultEntry, type Results } from '#projections';
import { Access } from '../access/access.decorators';
import { rulesetOf } from '../characters/character-stream';
import type { Named } from '../characters/characters.types';
import { withNames } from '../characters/names';
import { isoTime } from '../http/query-fields';
import { EventStreams } from '../live/event-streams';
import { mayChangeBoards } from './ladders.service';
import { ForOtherSites, publish } from './publish';
import { FeedQuery } from './standings.dto';
import type { Feed, FeedEntry } from './standings.types';

@ApiTags('leaderboards')
@Controller('v1/results')
export class FeedController {
  constructor(
    private readonly readModels: ReadModels,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The results that count, with their corrections and retractions, in the order they came' })
  async page(@Query() query: FeedQuery, @Res() reply: FastifyReply): Promise<void> {
    publish(reply, await this.read(query));
  }

  @Get('live')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The same feed as server-sent events. It resumes from `Last-Event-ID` or `after`' })
  live(@Query() query: FeedQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.streams.open(reply, {
      after: query.after,
      wake: this.readModels.commits$.pipe(filter(mayChangeBoards)),
      next: async (after) => {
        const { results } = await this.read({ ...query, after });
        return results.map((entry) => ({ id: entry.cursor, event: entry.type, data: entry }));
      },
    });
  }

  private async read({ after, ruleset, limit }: FeedQuery): Promise<Feed> {
    const only = ruleset === undefined ? undefined : rulesetOf({ ruleset }).id;
    const entries = await this.readModels.query(fights, ({ results }) =>
      results.entriesAfter(after === undefined ? 0 : sequenceAt(after, results), limit + 1, only),
    );
    const page = await withNames(this.readModels, (named) =>
      entries.slice(0, limit).map((entry) => viewOf(entry, named)),
    );
    return { results: page, next: page.at(-1)?.cursor ?? after ?? null, more: entries.length > limit };
  }
}

function sequenceAt(cursor: string, results: Results): number {
  const [encounter = '', edition] = cursor.split('.');
  const sequence = results.sequenceOf(encounter, Number(edition));
  if (sequence !== undefined) return sequence;
  throw InputError.at(['after'], 'The feed has no entry with this cursor. Leave it out to start from the beginning.');
}

function viewOf(entry: ResultEntry, named: (id: string) => Named): FeedEntry {
  const { encounter, edition, type, ruleset, endedAt, code, result } = entry;
  return {
    cursor: `${encounter}.${edition}`,
    type,
    encounter,
    ruleset,
    endedAt: isoTime(endedAt),
    winner: result?.winner ?? null,
    draw: result?.winner === null,
    sides: (result?.sides ?? []).map(({ side, fighters }) => ({
      side,
      characters: fighters.map(({ character, faction }) => ({ ...named(character), faction })),
    })),
    code,
  };
}
