import { Controller, Get, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Member } from '#access';
import { Hud } from '#chat';
import { Access, Caller } from '../access/access.decorators';
import { IntegerField, TextField } from '../http/dto';

class HudQuery {
  @TextField(36, { optional: true, description: 'By default, the fight that you are in.' })
  fight?: string;

  @TextField(8000, { optional: true, description: "As a button's path gives it." })
  picks?: string;

  @IntegerField(0, 100_000, { optional: true, description: 'The first button to show.' })
  from?: number;
}

@ApiTags('play')
@Controller('v1/hud')
export class HudController {
  constructor(private readonly hud: Hud) {}

  @Get()
  @Access('player')
  @ApiOperation({ summary: 'Your legal moves, as one dialog for a Second Life script' })
  menu(@Caller() caller: Member, @Query() query: HudQuery): Promise<string> {
    return this.hud.menu(caller, query);
  }
}
