import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { RulesetList } from '#application';
import { describeRuleset, quoted, type RulesetDescription, suggestion } from '#engine';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import { Access } from '../access/access.decorators';
import { IntegerField } from '../http/dto';

class VersionQuery {
  @IntegerField(1, 1_000_000, { optional: true, description: 'By default, the newest.' })
  version?: number;
}

@ApiTags('rulesets')
@Controller('v1/rulesets')
export class RulesetsController {
  @Get()
  @Access('public')
  @ApiOperation({ summary: 'The games that this service knows' })
  list(): RulesetList {
    return {
      rulesets: registry.all.map(({ id, version, name, summary, credit }) => ({ id, version, name, summary, credit })),
    };
  }

  @Get(':id')
  @Access('public')
  @ApiOperation({ summary: "A game's sheet, actions and house rules as JSON Schema, and what each of its rules says" })
  get(@Param('id') id: string, @Query() { version }: VersionQuery): RulesetDescription {
    const ruleset = registry.find(id, version);
    if (ruleset) return describeRuleset(ruleset);
    if (registry.find(id)) throw new Refusal('not-found', `This release has no version ${version} of ${id}.`);
    const known = registry.all.map((each) => each.id);
    throw new Refusal('not-found', `${quoted(id)} is not known. ${suggestion(known, id)}`);
  }
}
