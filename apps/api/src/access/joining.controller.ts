import { Body, Controller, Delete, Get, Headers, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Member } from '#access';
import { InvitationLists, JoiningLink } from '#application';
import type { InvitationList, JoiningView, JoinTicket, TokenView } from '#community';
import type { CommandContext } from '#event-store';
import { AnswersAs, HasDryRun } from '../http/answers';
import { Bytes, MEGABYTE, TakesBytes } from '../http/bodies';
import { Context } from '../http/command-context';
import { Access, Caller } from './access.decorators';
import { AskToJoinDto, InvitationListQuery, JoiningLinkDto } from './joining.dto';

@ApiTags('members')
@Controller('v1')
export class JoiningController {
  constructor(
    private readonly lists: InvitationLists,
    private readonly joining: JoiningLink,
  ) {}

  @Post('invitations')
  @Access('staff')
  @TakesBytes(['text/csv', 'text/plain'], MEGABYTE)
  @ApiOperation({ summary: 'Invite a list. The answer is a CSV of links, or JSON for `Accept: application/json`' })
  @ApiBody({ schema: { type: 'string', example: 'name,role\nWren,player\nMoss,staff\n' } })
  @HasDryRun()
  @AnswersAs('text/csv')
  async inviteList(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Bytes() bytes: Buffer,
    @Query() query: InvitationListQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<InvitationList | string> {
    const list = await this.lists.invite(caller, context, bytes, query);
    reply.status(query.dryRun ? 200 : 201);
    if (reply.request.headers.accept?.includes('application/json')) return list;
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="invitations.csv"');
    return list.csv;
  }

  @Get('invitation')
  @Access('public')
  @ApiHeader({ name: 'X-Invitation-Token', required: true, description: 'What follows `#token=` in the link.' })
  @ApiOperation({ summary: "What a link's token is good for. This does not use it up" })
  describe(@Headers('x-invitation-token') token = ''): Promise<TokenView> {
    return this.joining.describe(token);
  }

  @Get('joining')
  @Access('staff')
  @ApiOperation({ summary: 'The joining link, and who waits for approval' })
  view(): Promise<JoiningView> {
    return this.joining.view();
  }

  @Post('joining/link')
  @Access('staff')
  @ApiOperation({ summary: 'Make the joining link. An earlier one stops working' })
  open(@Context() context: CommandContext, @Body() { days }: JoiningLinkDto): Promise<JoiningView> {
    return this.joining.open(context, days);
  }

  @Delete('joining/link')
  @Access('staff')
  @ApiOperation({ summary: 'Close the joining link' })
  close(@Context() context: CommandContext): Promise<JoiningView> {
    return this.joining.close(context);
  }

  @Post('joining/requests')
  @Access('public')
  @ApiOperation({ summary: "Ask to join. The answer's token becomes an invitation once staff approve" })
  ask(@Context() context: CommandContext, @Body() { token, ...applicant }: AskToJoinDto): Promise<JoinTicket> {
    return this.joining.ask(context, token, applicant);
  }

  @Post('joining/requests/:id/approve')
  @Access('staff')
  @ApiOperation({ summary: 'Let someone in, as a player' })
  approve(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<JoiningView> {
    return this.joining.approve(caller, context, id);
  }

  @Post('joining/requests/:id/decline')
  @Access('staff')
  @ApiOperation({ summary: 'Turn a request to join down' })
  decline(@Context() context: CommandContext, @Param('id') id: string): Promise<JoiningView> {
    return this.joining.decline(context, id);
  }
}
