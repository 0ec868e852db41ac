import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker } from '#access';
import { type CharacterDice, type DiceFlags, DiceStatistics, type FightDice } from '#application';
import { Access } from '../access/access.decorators';
import { Asking } from '../encounters/asker';
import { PeriodQuery } from '../http/query-fields';

@ApiTags('dice statistics')
@Controller('v1')
export class DiceController {
  constructor(private readonly statistics: DiceStatistics) {}

  @Get('encounters/:id/dice')
  @Access('public')
  @ApiOperation({ summary: "Each combatant's dice in one fight, and how unlikely their luck was" })
  ofFight(@Param('id') id: string, @Asking() asker: Asker): Promise<FightDice> {
    return this.statistics.ofFight(id, asker);
  }

  @Get('characters/:id/dice')
  @Access('player')
  @ApiOperation({ summary: "A character's dice over time" })
  ofCharacter(@Param('id') id: string, @Query() period: PeriodQuery): Promise<CharacterDice> {
    return this.statistics.ofCharacter(id, period);
  }

  @Get('dice/flags')
  @Access('staff')
  @ApiOperation({ summary: 'The characters whose dice are too unlikely to put down to chance' })
  flags(): Promise<DiceFlags> {
    return this.statistics.flags();
  }
}
