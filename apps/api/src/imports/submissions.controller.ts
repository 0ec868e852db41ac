import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import {
  type HeldLog,
  HeldLogs,
  type LogPage,
  PLAYERS_ALLOWANCE,
  type SubmissionDraft,
  SubmissionDrafts,
  Submissions,
  type SubmittedFight,
} from '#application';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Bytes, TakesBytes } from '../http/bodies';
import { Context } from '../http/command-context';
import { IfDigest, TakesDigest } from './if-match';
import { DraftDto, PageQuery, ReadQuery } from './imports.dto';
import { SubmissionDto } from './submissions.dto';

@ApiTags('submissions')
@Controller('v1/submissions')
export class SubmissionsController {
  constructor(
    private readonly submissions: Submissions,
    private readonly drafts: SubmissionDrafts,
    private readonly logs: HeldLogs,
  ) {}

  @Post('logs')
  @Access('player')
  @TakesBytes(['text/plain', 'application/octet-stream', 'application/gzip'], PLAYERS_ALLOWANCE.mostBytes)
  @ApiOperation({ summary: 'Read your own chat log, of up to 2 MB', description: 'It is held in memory, not stored.' })
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  read(@Context() context: CommandContext, @Bytes() bytes: Buffer, @Query() query: ReadQuery): Promise<HeldLog> {
    return this.logs.add(context, bytes, query, PLAYERS_ALLOWANCE);
  }

  @Get('logs/:id')
  @Access('player')
  @ApiOperation({ summary: "Your log's progress or, once read, its summary and likely fights" })
  log(@Caller() caller: Member, @Param('id') id: string): HeldLog {
    return this.logs.find(id, caller.id);
  }

  @Get('logs/:id/lines')
  @Access('player')
  @ApiOperation({ summary: "A page of your log's messages, rolls and unread lines" })
  lines(@Caller() caller: Member, @Param('id') id: string, @Query() { from, limit }: PageQuery): Promise<LogPage> {
    return this.logs.page(id, caller.id, from, limit);
  }

  @Delete('logs/:id')
  @HttpCode(204)
  @Access('player')
  @ApiOperation({ summary: 'Drop your log from memory now' })
  forget(@Caller() caller: Member, @Param('id') id: string): Promise<void> {
    return this.logs.forget(id, caller.id);
  }

  @Post('drafts')
  @HttpCode(200)
  @Access('player')
  @ApiOperation({ summary: 'Propose the actions of your own fight from its log; stores nothing' })
  draft(@Caller() caller: Member, @Body() body: DraftDto): Promise<SubmissionDraft> {
    return this.drafts.of(caller, body);
  }

  @Post()
  @Access('player')
  @TakesDigest()
  @ApiOperation({ summary: 'Submit the log of your own fight, which counts once an opponent or staff confirm it' })
  submit(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: SubmissionDto,
    @IfDigest() digest: string[] | undefined,
  ): Promise<SubmittedFight> {
    return this.submissions.submit(caller, context, body, digest);
  }
}
