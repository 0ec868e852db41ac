import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Disputes, Queue } from '#application';
import {
  appeal,
  decide,
  type DisputeQueue,
  type DisputeView,
  type FightDisputes,
  hideText,
  post,
  withdraw,
} from '#disputes';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { AssignmentDto, DecisionDto, MessageDto, OpenDisputeDto, PleaDto, QueueDto } from './disputes.dto';

@ApiTags('disputes')
@Controller('v1')
export class DisputesController {
  constructor(
    private readonly disputes: Disputes,
    private readonly queue: Queue,
  ) {}

  @Post('encounters/:id/disputes')
  @Access('player')
  @ApiOperation({
    summary: 'Contest a fight or one action: a participant once and within the window, staff at any time',
  })
  open(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: OpenDisputeDto,
  ): Promise<DisputeView> {
    return this.disputes.open(caller, context, id, body);
  }

  @Get('encounters/:id/disputes')
  @Access('player')
  @ApiOperation({ summary: "A fight's disputes, for staff and its participants" })
  ofFight(@Caller() caller: Member, @Param('id') id: string): Promise<FightDisputes> {
    return this.disputes.ofFight(caller, id);
  }

  @Get('disputes')
  @Access('player')
  @ApiOperation({ summary: "The queue, longest-waiting first, with audit summaries. A player gets their own fights'" })
  list(@Caller() caller: Member, @Query() query: QueueDto): Promise<DisputeQueue> {
    return this.queue.page(caller, query);
  }

  @Get('disputes/:id')
  @Access('player')
  @ApiOperation({ summary: 'A dispute, its thread, and what you may do about it' })
  async view(@Caller() caller: Member, @Param('id') id: string): Promise<DisputeView> {
    return this.disputes.view(caller, await this.disputes.encounterOf(id), id);
  }

  @Post('disputes/:id/messages')
  @Access('player')
  @ApiOperation({ summary: 'Add to the thread of an open dispute' })
  post(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() { text }: MessageDto,
  ): Promise<DisputeView> {
    return this.disputes.change(caller, context, id, (dispute) => post(dispute, text));
  }

  @Post('disputes/:id/assignment')
  @Access('staff')
  @ApiOperation({ summary: 'Take a dispute on, give it to someone on staff, or hand it back' })
  assign(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() { assignee }: AssignmentDto,
  ): Promise<DisputeView> {
    return this.disputes.assign(caller, context, id, assignee);
  }

  @Post('disputes/:id/decision')
  @Access('staff')
  @ApiOperation({ summary: 'Uphold or reject, leaving the fight as it is. To change it, make a ruling with `dispute`' })
  decide(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() { outcome, reason }: DecisionDto,
  ): Promise<DisputeView> {
    return this.disputes.change(caller, context, id, (dispute, fight) => decide(dispute, outcome, reason, fight));
  }

  @Post('disputes/:id/withdrawal')
  @Access('player')
  @ApiOperation({ summary: 'Withdraw your dispute, or your appeal' })
  withdraw(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
  ): Promise<DisputeView> {
    return this.disputes.change(caller, context, id, withdraw);
  }

  @Post('disputes/:id/appeal')
  @Access('player')
  @ApiOperation({ summary: 'Appeal, once, to someone else on staff' })
  appeal(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() plea: PleaDto,
  ): Promise<DisputeView> {
    return this.disputes.change(caller, context, id, (dispute, fight) => appeal(dispute, plea, fight));
  }

  @Post('disputes/:id/thread/:number/hide')
  @Access('staff')
  @ApiOperation({ summary: "Hide the text of one of the thread's entries from every read. The store still holds it" })
  hide(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Param('number') number: string,
  ): Promise<DisputeView> {
    return this.disputes.change(caller, context, id, (dispute, fight) => hideText(dispute, Number(number), fight));
  }
}
