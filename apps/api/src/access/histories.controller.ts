import { Controller, Get, Param } from '@nestjs/common';
import { ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { FindingHistories, type FindingHistory } from '#application';
import { Access, Caller } from './access.decorators';

@ApiTags('members')
@Controller('v1/members/:id/findings')
export class HistoriesController {
  constructor(private readonly histories: FindingHistories) {}

  @Get()
  @Access('player')
  @ApiParam({ name: 'id', description: "A member's id, or `me`." })
  @ApiOperation({ summary: "A player's findings across fights, beside the community's: for staff and that player" })
  history(@Caller() caller: Member, @Param('id') id: string): Promise<FindingHistory> {
    return this.histories.of(caller, id);
  }
}
