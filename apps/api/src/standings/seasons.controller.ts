import { Body, Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Seasons } from '#application';
import type { Season, SeasonList } from '#community';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { ForOtherSites } from './publish';
import { CreateSeasonDto, UpdateSeasonDto } from './standings.dto';

@ApiTags('leaderboards')
@Controller('v1/seasons')
export class SeasonsController {
  constructor(private readonly seasons: Seasons) {}

  @Get()
  @Access('public')
  @ForOtherSites()
  @ApiOperation({ summary: 'The seasons, newest first' })
  async list(): Promise<SeasonList> {
    return { seasons: await this.seasons.list() };
  }

  @Post()
  @Access('admin')
  @ApiOperation({ summary: 'Add a season. It may lie in the past: its boards are rated from the fights in it' })
  create(@Context() context: CommandContext, @Body() body: CreateSeasonDto): Promise<Season> {
    return this.seasons.create(context, body);
  }

  @Patch(':id')
  @Access('admin')
  @ApiOperation({ summary: "Change a season's name or dates" })
  update(@Context() context: CommandContext, @Param('id') id: string, @Body() body: UpdateSeasonDto): Promise<Season> {
    return this.seasons.update(context, id, body);
  }

  @Delete(':id')
  @Access('admin')
  @ApiOperation({ summary: 'Remove a season. Its fights are not touched' })
  async remove(@Context() context: CommandContext, @Param('id') id: string): Promise<SeasonList> {
    return { seasons: await this.seasons.remove(context, id) };
  }
}
