import { Body, Controller, Get, Param, Patch, Put, Query } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Community } from '#application';
import type { CommunitySettings, HouseRulesInForce } from '#community';
import type { Data } from '#engine';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { ChangeDto, IntegerField, NameField, ObjectField } from '../http/dto';
import { FlagField, MomentField } from '../http/query-fields';

class UpdateSettingsDto extends ChangeDto {
  @NameField(80, { optional: true, example: 'The Salt Flats' })
  name?: string;

  @IntegerField(1, 3650, { optional: true, example: 7 })
  disputeWindowDays?: number;

  @FlagField('Hold a fight that a breach decided out of the boards, until staff have looked at it.')
  holdUnreviewed?: boolean;

  @FlagField('Let anyone read the boards and the feed of results, and put a board on another site.')
  publicBoards?: boolean;
}

class ChangeHouseRulesDto extends ChangeDto {
  @ObjectField({ description: "The house rules to change, by name. Null goes back to the game's own." })
  options!: Data;
}

class InForceQuery {
  @MomentField({ description: "A fight's date. By default, now." })
  at?: number;
}

@ApiTags('community')
@Controller('v1/settings')
export class CommunityController {
  constructor(private readonly community: Community) {}

  @Get()
  @Access('public')
  @ApiOperation({ summary: "The community's name, dispute window and default house rules" })
  settings(): Promise<CommunitySettings> {
    return this.community.settings();
  }

  @Patch()
  @Access('admin')
  @ApiOperation({
    summary: 'Change the name, the dispute window, who reads the boards, or whether unreviewed fights are held',
  })
  update(@Context() context: CommandContext, @Body() body: UpdateSettingsDto): Promise<CommunitySettings> {
    return this.community.update(context, body);
  }

  @Get('house-rules/:ruleset/in-force')
  @Access('public')
  @ApiOperation({ summary: 'The house rules that a fight of some date is judged by, and when they were set' })
  inForce(@Param('ruleset') ruleset: string, @Query() { at }: InForceQuery): Promise<HouseRulesInForce> {
    return this.community.houseRulesInForce(ruleset, at === undefined ? undefined : new Date(at).toISOString());
  }

  @Patch('house-rules/:ruleset')
  @Access('admin')
  @ApiOperation({ summary: "Change some of a ruleset's default house rules, and leave the rest" })
  changeHouseRules(
    @Context() context: CommandContext,
    @Param('ruleset') ruleset: string,
    @Body() body: ChangeHouseRulesDto,
  ): Promise<CommunitySettings> {
    return this.community.changeHouseRules(context, ruleset, body);
  }

  @Put('house-rules/:ruleset')
  @Access('admin')
  @ApiOperation({ summary: "Replace a ruleset's default house rules, for fights that are played from now on" })
  @ApiBody({
    description: "House rules by name. `{}` goes back to the game's own.",
    schema: { type: 'object', additionalProperties: true },
  })
  setHouseRules(
    @Context() context: CommandContext,
    @Param('ruleset') ruleset: string,
    @Body() options: Data = {},
  ): Promise<CommunitySettings> {
    return this.community.setHouseRules(context, ruleset, options);
  }
}
