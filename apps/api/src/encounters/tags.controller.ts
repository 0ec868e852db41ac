import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker } from '#access';
import { Boards, Encounters, type TagList } from '#application';
import { decideTagging, decideUntagging, type EncounterView, MAX_TAG_LENGTH, viewEncounter } from '#encounters';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { NameField } from '../http/dto';
import { Asking } from './asker';

class TagDto {
  @NameField(MAX_TAG_LENGTH, { example: 'Salt War' })
  tag!: string;
}

@ApiTags('tags')
@Controller('v1')
export class TagsController {
  constructor(
    private readonly encounters: Encounters,
    private readonly boards: Boards,
  ) {}

  @Get('tags')
  @Access('recorder')
  @ApiOperation({ summary: 'The tags that are on any fight, the most recently used first' })
  list(): Promise<TagList> {
    return this.boards.tagsInUse();
  }

  @Post('encounters/:id/tags')
  @Access('recorder')
  @ApiOperation({ summary: 'Tag a fight: for its GM, or staff who are not in it' })
  add(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { tag }: TagDto,
  ): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideTagging(encounter, viewer, tag),
      answer: viewEncounter,
    });
  }

  @Delete('encounters/:id/tags')
  @Access('recorder')
  @ApiOperation({ summary: 'Take a tag off a fight' })
  remove(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Query() { tag }: TagDto,
  ): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideUntagging(encounter, viewer, tag),
      answer: viewEncounter,
    });
  }
}
