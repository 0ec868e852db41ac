import { Body, Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Asker, Member } from '#access';
import {
  Encounters,
  Members,
  type RulingAnswer,
  type RulingDetail,
  type RulingList,
  type RulingPreview,
  Rulings,
} from '#application';
import { findingEffect, findRuling, viewRuling, viewRulings } from '#encounters';
import { type CommandContext, inTurns } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { Asking } from './asker';
import { PreviewDto, RulingDto, SharedQuery, UndoDto } from './encounters.dto';
import { IfRevision, Stamped, stamped, TakesIfMatch } from './revisions';

@ApiTags('rulings')
@Controller('v1/encounters/:id')
export class RulingsController {
  constructor(
    private readonly encounters: Encounters,
    private readonly rulings: Rulings,
    private readonly members: Members,
  ) {}

  @Post('rulings')
  @Access('recorder')
  @ApiOperation({
    summary: 'Rule on a fight',
    description:
      'Later actions are judged again with the dice that they had. A GM who is not on staff may only retract.',
  })
  @TakesIfMatch()
  @Stamped()
  async make(
    @Param('id') id: string,
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @IfRevision() ifRevision: number[] | undefined,
    @Body() body: RulingDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RulingAnswer> {
    return stamped(reply, await this.rulings.make(id, caller, context, body, ifRevision));
  }

  @Post('undo')
  @Access('recorder')
  @ApiOperation({
    summary: 'Take back the last action that stands',
    description: "For the fight's GM until it is disputed, and for staff. Each request goes one action further back.",
  })
  @Stamped()
  async undo(
    @Param('id') id: string,
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: UndoDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RulingAnswer> {
    return stamped(reply, await this.rulings.undo(id, caller, context, body));
  }

  @Post('rulings/preview')
  @HttpCode(200)
  @Access('staff')
  @ApiOperation({ summary: 'See what a ruling would do, action by action', description: 'It stores nothing.' })
  preview(@Param('id') id: string, @Caller() caller: Member, @Body() body: PreviewDto): Promise<RulingPreview> {
    return this.rulings.preview(id, caller, body);
  }

  @Get('rulings')
  @Access('public')
  @ApiOperation({ summary: "A fight's rulings, oldest first" })
  async list(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<RulingList> {
    const rulings = await this.encounters.read(id, asker, viewRulings);
    const nameOf = await this.members.names();
    return { rulings: rulings.map((ruling) => ({ ...ruling, authorName: nameOf(ruling.author) })) };
  }

  @Get('rulings/:ruling')
  @Access('public')
  @ApiOperation({ summary: 'One ruling, and what it did' })
  get(
    @Param('id') id: string,
    @Param('ruling') ruling: string,
    @Asking() asker: Asker,
    @Query() _query: SharedQuery,
  ): Promise<RulingDetail> {
    return this.encounters.read(id, asker, async (viewed) => ({
      ...viewRuling(viewed, findRuling(viewed, ruling)),
      effect: await inTurns(findingEffect(viewed, viewed.encounter.history, ruling)),
    }));
  }
}
