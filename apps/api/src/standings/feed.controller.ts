import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { filter } from 'rxjs';
import type { Member } from '#access';
import { type Feed, type FeedEntry, ResultsFeed } from '#application';
import { mayChangeBoards, ReadModels } from '#projections';
import { Access, Caller } from '../access/access.decorators';
import { type EventStream, EventStreams } from '../live/event-streams';
import { ForOtherSites, publish, Published } from './publish';
import { FeedQuery } from './standings.dto';

@ApiTags('leaderboards')
@Controller('v1/results')
export class FeedController {
  constructor(
    private readonly readModels: ReadModels,
    private readonly feed: ResultsFeed,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The results that count, with their corrections and retractions, in the order they came' })
  @Published()
  async page(
    @Caller() caller: Member | undefined,
    @Query() query: FeedQuery,
    @Res() reply: FastifyReply,
  ): Promise<Feed> {
    return publish(reply, await this.feed.page(caller, query));
  }

  @Get('live')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The same feed as server-sent events. It resumes from `Last-Event-ID` or `after`' })
  live(@Query() query: FeedQuery, @Res() reply: FastifyReply): Promise<EventStream<FeedEntry>> {
    return this.streams.open(reply, {
      after: query.after,
      wake: this.readModels.commits$.pipe(filter(mayChangeBoards)),
      next: async (after, caller) => {
        const { results } = await this.feed.page(caller, { ...query, after });
        return results.map((entry) => ({ id: entry.cursor, event: entry.type, data: entry }));
      },
    });
  }
}
