import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import {
  type DraftAnswer,
  type HeldLog,
  HeldLogs,
  Imports,
  ImportSettings,
  type LogPage,
  type RememberedSpeakers,
  type Templates,
  type TemplateTrial,
} from '#application';
import type { EncounterView } from '#encounters';
import type { CommandContext } from '#event-store';
import { MAX_LOG_BYTES, tryTemplate } from '#transcripts';
import { Access, Caller } from '../access/access.decorators';
import { Bytes, TakesBytes } from '../http/bodies';
import { Context } from '../http/command-context';
import { IfDigest, TakesDigest } from './if-match';
import { DraftDto, PageQuery, ReadQuery, TemplatesDto, TemplateTrialDto } from './imports.dto';

@ApiTags('imports')
@Controller('v1/imports')
export class ImportsController {
  constructor(
    private readonly imports: Imports,
    private readonly logs: HeldLogs,
    private readonly settings: ImportSettings,
  ) {}

  @Post('logs')
  @Access('recorder')
  @TakesBytes(['text/plain', 'application/octet-stream', 'application/gzip'], MAX_LOG_BYTES)
  @ApiOperation({
    summary: 'Read a chat log',
    description: 'It is held in memory, not stored. Poll it while its status is "reading".',
  })
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  read(@Context() context: CommandContext, @Bytes() bytes: Buffer, @Query() query: ReadQuery): Promise<HeldLog> {
    return this.logs.add(context, bytes, query);
  }

  @Get('logs/:id')
  @Access('recorder')
  @ApiOperation({ summary: "A log's progress or, once read, its summary and likely fights" })
  log(@Caller() caller: Member, @Param('id') id: string): HeldLog {
    return this.logs.find(id, caller.id);
  }

  @Get('logs/:id/lines')
  @Access('recorder')
  @ApiOperation({ summary: "A page of a log's messages, rolls and unread lines" })
  lines(@Caller() caller: Member, @Param('id') id: string, @Query() { from, limit }: PageQuery): Promise<LogPage> {
    return this.logs.page(id, caller.id, from, limit);
  }

  @Delete('logs/:id')
  @HttpCode(204)
  @Access('recorder')
  @ApiOperation({ summary: 'Drop a log from memory now' })
  forgetLog(@Caller() caller: Member, @Param('id') id: string): Promise<void> {
    return this.logs.forget(id, caller.id);
  }

  @Post('drafts')
  @HttpCode(200)
  @Access('recorder')
  @ApiOperation({ summary: 'Propose the actions of a fight from its logs; stores nothing' })
  draft(@Caller() caller: Member, @Body() body: DraftDto): Promise<DraftAnswer> {
    return this.imports.draft(caller, body);
  }

  @Post()
  @Access('recorder')
  @ApiOperation({ summary: 'Record the draft that the same body gives, with its chosen lines' })
  @TakesDigest()
  record(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: DraftDto,
    @IfDigest() digest: string[] | undefined,
  ): Promise<EncounterView> {
    return this.imports.record(caller, context, body, digest);
  }

  @Get('templates')
  @Access('recorder')
  @ApiOperation({ summary: "The community's own roll wordings" })
  templates(): Promise<Templates> {
    return this.settings.templates();
  }

  @Put('templates')
  @Access('staff')
  @ApiOperation({ summary: "Replace the community's own roll wordings" })
  setTemplates(@Context() context: CommandContext, @Body() { templates, was }: TemplatesDto): Promise<Templates> {
    return this.settings.setTemplates(context, templates, { was });
  }

  @Post('templates/try')
  @HttpCode(200)
  @Access('recorder')
  @ApiOperation({ summary: 'Try a roll wording on a sample; stores nothing' })
  tryTemplate(@Body() { template, sample }: TemplateTrialDto): TemplateTrial {
    return { lines: tryTemplate(template, sample) };
  }

  @Get('speakers')
  @Access('recorder')
  @ApiOperation({ summary: 'The speakers whose matches are remembered from earlier imports' })
  speakers(): Promise<RememberedSpeakers> {
    return this.settings.speakers();
  }

  @Delete('speakers/:speaker')
  @Access('staff')
  @ApiOperation({ summary: "Forget a speaker's match" })
  forgetSpeaker(@Context() context: CommandContext, @Param('speaker') speaker: string): Promise<RememberedSpeakers> {
    return this.settings.forget(context, speaker);
  }
}
