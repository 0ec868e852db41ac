import { Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Member } from '#access';
import { type ErasurePreview, Erasures, type MemberData, OwnData } from '#application';
import type { MemberView } from '#community';
import type { CommandContext } from '#event-store';
import type { JsonStream } from '../http/answers';
import { Context } from '../http/command-context';
import { Access, Caller } from './access.decorators';

@ApiTags('members')
@Controller('v1')
export class ErasureController {
  constructor(
    private readonly ownData: OwnData,
    private readonly erasures: Erasures,
  ) {}

  @Get('me/data')
  @Access('player')
  @ApiOperation({ summary: 'Download everything that is held about you' })
  async download(
    @Caller() caller: Member,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<JsonStream<MemberData>> {
    const data = await this.ownData.of(caller);
    void reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="my-data.json"');
    return data;
  }

  @Get('members/:id/erasure')
  @Access('admin')
  @ApiOperation({ summary: 'What erasing a member would hide' })
  preview(@Caller() caller: Member, @Param('id') id: string): Promise<ErasurePreview> {
    return this.erasures.preview(caller, id);
  }

  @Post('members/:id/erasure')
  @Access('admin')
  @ApiOperation({
    summary: 'Erase a member: end their keys, mask their name and hide their words. It cannot be undone',
  })
  erase(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<MemberView> {
    return this.erasures.erase(caller, context, id);
  }
}
