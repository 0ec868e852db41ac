import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Games, type RulesetList } from '#application';
import { describeRuleset, type RulesetDescription } from '#engine';
import { Access } from '../access/access.decorators';
import { IntegerField } from '../http/dto';

class VersionQuery {
  @IntegerField(1, 1_000_000, { optional: true, description: 'By default, the newest.' })
  version?: number;
}

@ApiTags('rulesets')
@Controller('v1/rulesets')
export class RulesetsController {
  constructor(private readonly games: Games) {}

  @Get()
  @Access('public')
  @ApiOperation({ summary: 'The games that this service knows' })
  list(): Promise<RulesetList> {
    return this.games.list();
  }

  @Get(':id')
  @Access('public')
  @ApiOperation({ summary: "A game's sheet, actions and house rules as JSON Schema, and what each of its rules says" })
  async get(@Param('id') id: string, @Query() { version }: VersionQuery): Promise<RulesetDescription> {
    return describeRuleset(await this.games.version(id, version));
  }
}
