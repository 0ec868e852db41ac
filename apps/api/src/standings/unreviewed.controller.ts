import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker, Member } from '#access';
import { UnreviewedFights, type UnreviewedList } from '#application';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { ReasonDto } from '../characters/characters.dto';
import { Asking } from '../encounters/asker';
import { Context } from '../http/command-context';
import { IntegerField } from '../http/dto';

class UnreviewedQuery {
  @IntegerField(0, Number.MAX_SAFE_INTEGER, { optional: true, description: 'The `next` of the page before.' })
  after?: number;
}

@ApiTags('leaderboards')
@Controller('v1')
export class UnreviewedController {
  constructor(private readonly unreviewed: UnreviewedFights) {}

  @Get('unreviewed')
  @Access('staff')
  @ApiOperation({ summary: 'Fights that a breach decided, and that nobody on staff has looked at' })
  list(@Caller() caller: Member, @Query() { after }: UnreviewedQuery): Promise<UnreviewedList> {
    return this.unreviewed.page(caller, after);
  }

  @Post('encounters/:id/review')
  @Access('staff')
  @ApiOperation({ summary: 'Let a fight stand in spite of its findings. To change it, make a ruling instead' })
  review(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { reason }: ReasonDto,
  ): Promise<{ id: string }> {
    return this.unreviewed.review(asker, context, id, reason);
  }
}
