import { Controller, Get, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Bots, LinkCodes } from '#application';
import type { BotList, LinkCode } from '#community';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';

@ApiTags('community')
@Controller('v1')
export class ChatController {
  constructor(
    private readonly linkCodes: LinkCodes,
    private readonly bots: Bots,
  ) {}

  @Post('me/link-codes')
  @Access('player')
  @ApiOperation({ summary: 'Get a code that links one chat account to you, if the bot is given it within ten minutes' })
  issue(@Caller() caller: Member, @Context() context: CommandContext): Promise<LinkCode> {
    return this.linkCodes.issue(caller, context);
  }

  @Get('bots')
  @Access('admin')
  @ApiOperation({ summary: "Each chat bot's state, the node that runs it, and its last error" })
  list(): Promise<BotList> {
    return this.bots.list();
  }
}
