import { Body, Controller, Delete, Param, Patch, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker } from '#access';
import { Encounters, type ShareLink } from '#application';
import { decideUnsharing, decideVisibility, type EncounterView, viewEncounter } from '#encounters';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { Asking } from './asker';
import { VisibilityDto } from './encounters.dto';

@ApiTags('sharing')
@Controller('v1/encounters/:id')
export class SharingController {
  constructor(private readonly encounters: Encounters) {}

  @Patch()
  @Access('recorder')
  @ApiOperation({ summary: 'Make a fight public or private' })
  setPublic(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() body: VisibilityDto,
  ): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideVisibility(encounter, viewer, body.public),
      answer: viewEncounter,
    });
  }

  @Post('share')
  @Access('player')
  @ApiOperation({ summary: "Get the fight's share link, making one if it has none" })
  share(@Param('id') id: string, @Asking() asker: Asker, @Context() context: CommandContext): Promise<ShareLink> {
    return this.encounters.share(id, asker, context);
  }

  @Delete('share')
  @Access('player')
  @ApiOperation({ summary: 'Revoke the share link' })
  unshare(@Param('id') id: string, @Asking() asker: Asker, @Context() context: CommandContext): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideUnsharing(encounter, viewer),
      answer: viewEncounter,
    });
  }
}
