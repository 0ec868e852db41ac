import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Blocks, Duels, Matchmaker } from '#application';
import type { BlockList, DuelList, DuelView, GmList } from '#duels';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { BlockDto, ChallengeDto, DuelQueryDto } from './duels.dto';

@ApiTags('duels')
@Controller('v1')
export class DuelsController {
  constructor(
    private readonly duels: Duels,
    private readonly blocks: Blocks,
    private readonly matchmaker: Matchmaker,
  ) {}

  @Post('duels')
  @Access('player')
  @ApiOperation({ summary: "Challenge other players' characters with one of your own" })
  challenge(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: ChallengeDto,
  ): Promise<DuelView> {
    return this.duels.challenge(caller, context, body);
  }

  @Get('duels')
  @Access('player')
  @ApiOperation({ summary: 'Your challenges, made and received. A GM also gets those that ask for one' })
  list(@Caller() caller: Member, @Query() query: DuelQueryDto): Promise<DuelList> {
    return this.duels.list(caller, query);
  }

  @Get('gms')
  @Access('player')
  @ApiOperation({ summary: 'The members who can be asked to run a duel' })
  gms(): Promise<GmList> {
    return this.matchmaker.gms();
  }

  @Get('duels/:id')
  @Access('player')
  @ApiOperation({ summary: 'A duel, whom it waits for, and what you may do about it' })
  view(@Caller() caller: Member, @Param('id') id: string): Promise<DuelView> {
    return this.duels.view(caller, id);
  }

  @Post('duels/:id/acceptance')
  @Access('player')
  @ApiOperation({ summary: 'Accept a challenge. The last to agree opens the fight' })
  accept(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<DuelView> {
    return this.duels.accept(caller, context, id);
  }

  @Post('duels/:id/gm')
  @Access('recorder')
  @ApiOperation({ summary: "Agree to be a duel's GM" })
  run(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<DuelView> {
    return this.duels.run(caller, context, id);
  }

  @Post('duels/:id/refusal')
  @Access('player')
  @ApiOperation({ summary: 'Decline a challenge, as an opponent or as the GM who was asked' })
  decline(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<DuelView> {
    return this.duels.decline(caller, context, id);
  }

  @Post('duels/:id/withdrawal')
  @Access('player')
  @ApiOperation({ summary: 'Withdraw your challenge' })
  withdraw(@Caller() caller: Member, @Context() context: CommandContext, @Param('id') id: string): Promise<DuelView> {
    return this.duels.withdraw(caller, context, id);
  }

  @Get('me/blocks')
  @Access('player')
  @ApiOperation({ summary: 'The members whom you have blocked' })
  blocked(@Caller() caller: Member): Promise<BlockList> {
    return this.blocks.list(caller);
  }

  @Post('me/blocks')
  @Access('player')
  @ApiOperation({ summary: 'Block a member: neither of you can challenge the other, and open challenges end' })
  block(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() { member }: BlockDto,
  ): Promise<BlockList> {
    return this.duels.block(caller, context, member);
  }

  @Delete('me/blocks/:member')
  @Access('player')
  @ApiOperation({ summary: 'Unblock a member' })
  unblock(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('member') member: string,
  ): Promise<BlockList> {
    return this.blocks.remove(caller, context, member);
  }
}
