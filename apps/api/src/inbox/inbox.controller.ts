import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Inbox, type InboxPage, type Unread } from '#application';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { InboxQueryDto, ReadDto } from './inbox.dto';

@ApiTags('inbox')
@Controller('v1/me/inbox')
export class InboxController {
  constructor(private readonly inbox: Inbox) {}

  @Get()
  @Access('player')
  @ApiOperation({ summary: 'What has happened that concerns you, and what waits for you, newest first' })
  page(@Caller() caller: Member, @Query() query: InboxQueryDto): Promise<InboxPage> {
    return this.inbox.page(caller, query);
  }

  @Post('read')
  @Access('player')
  @ApiOperation({ summary: 'Mark items as read. With neither field, all of them' })
  markRead(@Caller() caller: Member, @Context() context: CommandContext, @Body() marks: ReadDto): Promise<Unread> {
    return this.inbox.markRead(caller, context, marks);
  }
}
