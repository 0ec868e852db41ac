import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { type EncounterList, FightSearch, type HeadToHead } from '#application';
import { Access, Caller } from '../access/access.decorators';
import { SearchQuery } from './search.dto';

@ApiTags('search')
@Controller('v1')
export class SearchController {
  constructor(private readonly fights: FightSearch) {}

  @Get('encounters')
  @Access('public')
  @ApiOperation({ summary: 'List and search the fights that you may read, newest first' })
  search(@Caller() caller: Member | undefined, @Query() query: SearchQuery): Promise<EncounterList> {
    return this.fights.search(caller, query);
  }

  @Get('characters/:id/head-to-head/:opponent')
  @Access('player')
  @ApiOperation({ summary: "One character's record against another" })
  headToHead(
    @Caller() caller: Member,
    @Param('id') id: string,
    @Param('opponent') opponent: string,
  ): Promise<HeadToHead> {
    return this.fights.headToHead(caller, id, opponent);
  }
}
