import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker, Member } from '#access';
import { type DuplicateList, type EncounterList, type FightRatings, Ratings } from '#application';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { ReasonDto } from '../characters/characters.dto';
import { Asking } from '../encounters/asker';
import { Context } from '../http/command-context';
import { FightRatingsQuery } from './standings.dto';

@ApiTags('leaderboards')
@Controller('v1')
export class FightRatingsController {
  constructor(private readonly ratings: Ratings) {}

  @Get('encounters/:id/ratings')
  @Access('public')
  @ApiOperation({ summary: 'What a fight did to the ratings and why, or why it did nothing' })
  of(@Param('id') id: string, @Asking() asker: Asker, @Query() { season }: FightRatingsQuery): Promise<FightRatings> {
    return this.ratings.of(id, asker, season);
  }

  @Get('duplicates')
  @Access('staff')
  @ApiOperation({ summary: 'Imports that are held out because they seem to repeat an earlier record' })
  duplicates(@Caller() caller: Member): Promise<DuplicateList> {
    return this.ratings.duplicates(caller);
  }

  @Get('unconfirmed')
  @Access('staff')
  @ApiOperation({ summary: 'Finished fights that one of their own players entered, and that nobody has confirmed' })
  unconfirmed(@Caller() caller: Member): Promise<EncounterList> {
    return this.ratings.unconfirmed(caller);
  }

  @Post('encounters/:id/not-duplicate')
  @Access('staff')
  @ApiOperation({ summary: 'Let a held import count. If it is a copy, annul it instead' })
  markDistinct(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { reason }: ReasonDto,
  ): Promise<{ id: string }> {
    return this.ratings.markDistinct(asker, context, id, reason);
  }
}
