import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker } from '#encounters';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import type { Member } from '../access/access.types';
import { ReasonDto } from '../characters/characters.dto';
import { Asking } from '../encounters/asker';
import { Encounters } from '../encounters/encounters.service';
import { Context } from '../http/command-context';
import { FightRatingsService } from './fight-ratings.service';
import { FightRatingsQuery } from './standings.dto';
import type { DuplicateList, FightRatings } from './standings.types';

@ApiTags('leaderboards')
@Controller('v1')
export class FightRatingsController {
  constructor(
    private readonly encounters: Encounters,
    private readonly ratings: FightRatingsService,
  ) {}

  @Get('encounters/:id/ratings')
  @Access('public')
  @ApiOperation({ summary: 'What a fight did to the ratings and why, or why it did nothing' })
  async of(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Caller() caller: Member | undefined,
    @Query() { season }: FightRatingsQuery,
  ): Promise<FightRatings> {
    await this.encounters.read(id, asker, () => undefined);
    return this.ratings.of(id, caller, season);
  }

  @Get('duplicates')
  @Access('staff')
  @ApiOperation({ summary: 'Imports that are held out because they seem to repeat an earlier record' })
  duplicates(): Promise<DuplicateList> {
    return this.ratings.duplicates();
  }

  @Post('encounters/:id/not-duplicate')
  @Access('staff')
  @ApiOperation({ summary: 'Let a held import count. If it is a copy, annul it instead' })
  async markDistinct(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { reason }: ReasonDto,
  ): Promise<{ id: string }> {
    await this.encounters.read(id, asker, ({ viewer }) => viewer.requireJudge('decide whether it is a duplicate'));
    return this.ratings.markDistinct(context, id, reason);
  }
}
