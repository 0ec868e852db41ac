import { Body, Controller, Get, Patch } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../access/access.decorators';
import { IntegerField, TextField } from '../http/dto';
import { Intended, type Intent } from '../http/intent';
import { Community } from './community.service';
import type { CommunitySettings } from './community.types';

class UpdateSettingsDto {
  @TextField(80, { optional: true, example: 'The Salt Flats' })
  name?: string;

  @IntegerField(1, 3650, { optional: true, example: 7 })
  disputeWindowDays?: number;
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
  @ApiOperation({ summary: 'Change the name or the dispute window' })
  update(@Intended() intent: Intent, @Body() body: UpdateSettingsDto): Promise<CommunitySettings> {
    return this.community.update(intent, body);
  }
}
