import { Body, Controller, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Member } from '#access';
import { Careers, Characters, Rosters } from '#application';
import type { CharacterList, CharacterState, CharacterView, RosterReport, Timeline } from '#characters';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { HasDryRun } from '../http/answers';
import { Bytes, TakesBytes } from '../http/bodies';
import { Context } from '../http/command-context';
import { OffsetQuery } from '../http/query-fields';
import {
  CharacterListQuery,
  CharacterQuery,
  HealDto,
  RegisterCharacterDto,
  RosterQuery,
  UpdateCharacterDto,
} from './characters.dto';

@ApiTags('characters')
@Controller('v1/characters')
export class CharactersController {
  constructor(
    private readonly characters: Characters,
    private readonly careers: Careers,
    private readonly rosters: Rosters,
  ) {}

  @Post()
  @Access('player')
  @ApiOperation({ summary: "Register a character. A player's first sheet waits for staff approval" })
  register(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: RegisterCharacterDto,
  ): Promise<CharacterView> {
    return this.characters.register(caller, context, body);
  }

  @Post('import')
  @Access('staff')
  @TakesBytes(['text/csv'])
  @ApiOperation({ summary: 'Register and update characters from CSV. If any row has an error, nothing is stored' })
  @ApiBody({ schema: { type: 'string', example: 'name,faction,level,weaponTier,armorTier\nAsh,Raiders,10,5,2\n' } })
  @HasDryRun()
  async import(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Bytes() bytes: Buffer,
    @Query() query: RosterQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RosterReport> {
    const report = await this.rosters.import(caller, context, bytes, query);
    reply.status(report.dryRun ? 200 : 201);
    return report;
  }

  @Get()
  @Access('player')
  @ApiOperation({ summary: 'List characters by name' })
  list(@Caller() caller: Member, @Query() query: CharacterListQuery): Promise<CharacterList> {
    return this.careers.list(caller, query);
  }

  @Get(':id')
  @Access('player')
  @ApiOperation({ summary: 'A character now or at a past date: sheets, condition, record and flags' })
  state(@Caller() caller: Member, @Param('id') id: string, @Query() { at }: CharacterQuery): Promise<CharacterState> {
    return this.careers.state(caller, id, at);
  }

  @Get(':id/timeline')
  @Access('player')
  @ApiOperation({ summary: 'Its fights and healings, with its condition after each' })
  timeline(@Param('id') id: string, @Query() query: OffsetQuery): Promise<Timeline> {
    return this.careers.timeline(id, query);
  }

  @Patch(':id')
  @Access('player')
  @ApiOperation({ summary: 'Rename a character. Staff may also change its owner and faction' })
  update(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: UpdateCharacterDto,
  ): Promise<CharacterView> {
    return this.characters.update(caller, context, id, body);
  }

  @Post(':id/healings')
  @Access('player')
  @ApiOperation({ summary: 'Record healing between fights. A player may only use an item of their own character' })
  heal(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: HealDto,
  ): Promise<CharacterView> {
    return this.characters.heal(caller, context, id, body);
  }
}
