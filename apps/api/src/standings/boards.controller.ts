import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Member } from '#access';
import {
  type Board,
  type BoardRequest,
  Boards,
  type FarmingReport,
  type RatingHistory,
  type TagList,
} from '#application';
import { Leaderboards } from '#projections';
import { Access, Caller } from '../access/access.decorators';
import { AnswersAs } from '../http/answers';
import { PeriodQuery } from '../http/query-fields';
import { type EventStream, EventStreams } from '../live/event-streams';
import { digestOf, ForOtherSites, publish, Published } from './publish';
import { BoardQuery, HistoryQuery, LiveBoardQuery } from './standings.dto';

@ApiTags('leaderboards')
@Controller('v1/leaderboards/:ruleset')
export class BoardsController {
  constructor(
    private readonly boards: Boards,
    private readonly leaderboards: Leaderboards,
    private readonly streams: EventStreams,
  ) {}

  @Get()
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: "A ruleset's board of characters, as JSON or CSV" })
  @Published()
  @AnswersAs('text/csv')
  characters(
    @Caller() caller: Member | undefined,
    @Param('ruleset') ruleset: string,
    @Query() query: BoardQuery,
    @Res() reply: FastifyReply,
  ): Promise<Board | string> {
    return this.send(reply, { ruleset, of: 'characters', caller }, query);
  }

  @Get('factions')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: "A ruleset's board of factions, as JSON or CSV" })
  @Published()
  @AnswersAs('text/csv')
  factions(
    @Caller() caller: Member | undefined,
    @Param('ruleset') ruleset: string,
    @Query() query: BoardQuery,
    @Res() reply: FastifyReply,
  ): Promise<Board | string> {
    return this.send(reply, { ruleset, of: 'factions', caller }, query);
  }

  @Get('characters/:id')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: "A character's place, and every change of its rating with the reason" })
  @Published()
  async character(
    @Caller() caller: Member | undefined,
    @Param('ruleset') ruleset: string,
    @Param('id') id: string,
    @Query() query: HistoryQuery,
    @Res() reply: FastifyReply,
  ): Promise<RatingHistory> {
    return publish(reply, await this.boards.history({ ruleset, of: 'characters', caller }, id, query));
  }

  @Get('factions/:name')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: "A faction's place, and every change of its rating with the reason" })
  @Published()
  async faction(
    @Caller() caller: Member | undefined,
    @Param('ruleset') ruleset: string,
    @Param('name') name: string,
    @Query() query: HistoryQuery,
    @Res() reply: FastifyReply,
  ): Promise<RatingHistory> {
    return publish(reply, await this.boards.history({ ruleset, of: 'factions', caller }, name, query));
  }

  @Get('live')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'Server-sent events: a page of the board, now and whenever it changes' })
  live(
    @Param('ruleset') ruleset: string,
    @Query() query: LiveBoardQuery,
    @Res() reply: FastifyReply,
  ): Promise<EventStream<Board>> {
    return this.streams.open(reply, {
      wake: this.leaderboards.changed$,
      next: async (shown, caller) => {
        const board = await this.boards.page({ ruleset, of: query.of, caller }, query);
        const id = digestOf(JSON.stringify(board));
        return id === shown ? [] : [{ id, event: 'board', data: board }];
      },
    });
  }

  @Get('tags')
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The tags that have a board in this game' })
  tags(@Caller() caller: Member | undefined, @Param('ruleset') ruleset: string): Promise<TagList> {
    return this.boards.tags(caller, ruleset);
  }

  @Get('farming')
  @Access('staff')
  @ApiOperation({ summary: 'Patterns that look like farming. By default, in the last 30 days' })
  farming(@Param('ruleset') ruleset: string, @Query() period: PeriodQuery): Promise<FarmingReport> {
    return this.boards.farming(ruleset, period);
  }

  private async send(reply: FastifyReply, request: BoardRequest, query: BoardQuery): Promise<Board | string> {
    if (query.format !== 'csv') return publish(reply, await this.boards.page(request, query));
    const { fileName, csv } = await this.boards.csv(request, query);
    return publish(reply.header('content-disposition', `attachment; filename="${fileName}"`), csv, 'text/csv');
  }
}
