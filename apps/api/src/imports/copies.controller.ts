import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker, Member } from '#access';
import { Copies, Encounters } from '#application';
import { type CopyList, type CopyView, viewCopies } from '#encounters';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Asking } from '../encounters/asker';
import { SharedQuery } from '../encounters/encounters.dto';
import { Context } from '../http/command-context';
import { CopyDto } from './submissions.dto';

@ApiTags('submissions')
@Controller('v1/encounters/:id/copies')
export class CopiesController {
  constructor(
    private readonly copies: Copies,
    private readonly encounters: Encounters,
  ) {}

  @Get()
  @Access('public')
  @ApiOperation({ summary: "Other players' copies of the fight's log, and where each differs from it" })
  list(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<CopyList> {
    return this.encounters.read(id, asker, viewCopies);
  }

  @Post('preview')
  @HttpCode(200)
  @Access('player')
  @ApiOperation({ summary: 'See what would be kept of your copy, and where it differs; stores nothing' })
  preview(@Caller() caller: Member, @Param('id') id: string, @Body() log: CopyDto): Promise<CopyView> {
    return this.copies.preview(caller, id, log);
  }

  @Post()
  @Access('player')
  @ApiOperation({ summary: "Add your own copy of the fight's log, as evidence" })
  add(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() log: CopyDto,
  ): Promise<CopyList> {
    return this.copies.add(caller, context, id, log);
  }
}
