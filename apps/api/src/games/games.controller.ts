import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import {
  Balance,
  type BalanceReport,
  type GameCheckView,
  type OwnGameList,
  type OwnGameView,
  Publishing,
  type TrialFight,
} from '#application';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { BalanceDto, DefinitionDto, GameVersionQuery, PublishGameDto, RetireGameDto, TrialDto } from './games.dto';

@ApiTags('rulesets')
@Controller('v1')
export class GamesController {
  constructor(
    private readonly publishing: Publishing,
    private readonly balance: Balance,
  ) {}

  @Get('games')
  @Access('player')
  @ApiOperation({ summary: 'The games that this community has published' })
  list(): Promise<OwnGameList> {
    return this.publishing.list();
  }

  @Get('games/:id')
  @Access('player')
  @ApiOperation({ summary: "A published game's file, and its versions" })
  view(@Param('id') id: string, @Query() { version }: GameVersionQuery): Promise<OwnGameView> {
    return this.publishing.view(id, version);
  }

  @Post('games/check')
  @HttpCode(200)
  @Access('admin')
  @ApiOperation({
    summary: "A game file's mistakes, and what publishing it would do to sheets and tables. Stores nothing",
  })
  check(@Caller() caller: Member, @Body() { definition }: DefinitionDto): Promise<GameCheckView> {
    return this.publishing.check(caller.id, definition);
  }

  @Post('games/trial')
  @HttpCode(200)
  @Access('admin')
  @ApiOperation({ summary: 'One seeded fight under a game file, told line by line. Stores nothing' })
  trial(@Caller() caller: Member, @Body() { definition, sheets, seed = 1 }: TrialDto): Promise<TrialFight> {
    return this.publishing.tryAFight(caller.id, { definition, sheets: sheets ?? undefined, seed });
  }

  @Post('games')
  @Access('admin')
  @ApiOperation({ summary: 'Publish a game file, as a new game or as the next version of the one with its id' })
  publish(@Context() context: CommandContext, @Body() body: PublishGameDto): Promise<OwnGameView> {
    return this.publishing.publish(context, body);
  }

  @Patch('games/:id')
  @Access('admin')
  @ApiOperation({ summary: 'Retire a game, so that it takes no new fights or characters, or bring it back' })
  retire(
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: RetireGameDto,
  ): Promise<OwnGameView> {
    return this.publishing.retire(context, id, body.retired);
  }

  @Delete('games/:id')
  @Access('admin')
  @ApiOperation({ summary: 'Remove a game that has no fights and no characters' })
  remove(@Context() context: CommandContext, @Param('id') id: string): Promise<OwnGameList> {
    return this.publishing.remove(context, id);
  }

  @Post('balance')
  @HttpCode(200)
  @Access('staff')
  @ApiOperation({ summary: 'How two sheets fare in seeded fights, also under proposed house rules. Stores nothing' })
  report(@Caller() caller: Member, @Body() body: BalanceDto): Promise<BalanceReport> {
    return this.balance.report(caller.id, { ...body, sheets: body.sheets ?? undefined });
  }
}
