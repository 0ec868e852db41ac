import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Characters } from '#application';
import type { CharacterView } from '#characters';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { ProposeSheetDto, ReasonDto } from './characters.dto';

@ApiTags('characters')
@Controller('v1/characters/:id/sheets')
export class SheetsController {
  constructor(private readonly characters: Characters) {}

  @Post()
  @Access('player')
  @ApiOperation({ summary: "Put forward a new sheet. An owner's waits for staff approval" })
  propose(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: ProposeSheetDto,
  ): Promise<CharacterView> {
    return this.characters.proposeSheet(caller, context, id, body);
  }

  @Post(':version/approve')
  @Access('staff')
  @ApiOperation({ summary: 'Approve a waiting sheet. Fights that have opened keep the one that they pinned' })
  approve(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Param('version') version: string,
  ): Promise<CharacterView> {
    return this.characters.decideSheet(caller, context, id, version, 'approve');
  }

  @Post(':version/reject')
  @Access('staff')
  @ApiOperation({ summary: 'Reject a waiting sheet' })
  reject(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Param('version') version: string,
    @Body() { reason }: ReasonDto,
  ): Promise<CharacterView> {
    return this.characters.decideSheet(caller, context, id, version, { reject: reason });
  }

  @Post(':version/withdraw')
  @Access('player')
  @ApiOperation({ summary: 'Take back a waiting sheet' })
  withdraw(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Param('version') version: string,
  ): Promise<CharacterView> {
    return this.characters.decideSheet(caller, context, id, version, 'withdraw');
  }
}
