import { Body, Controller, Delete, Param, Patch, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Asker, decideSharing, decideUnsharing, decideVisibility, shareTokenOf, viewEncounter } from '#encounters';
import type { CommandContext } from '#event-store';
import { Keyring } from '#evidence';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { Links } from '../http/links';
import { Asking } from './asker';
import { VisibilityDto } from './encounters.dto';
import { Encounters } from './encounters.service';
import type { EncounterView, ShareLink } from './encounters.types';

@ApiTags('sharing')
@Controller('v1/encounters/:id')
export class SharingController {
  constructor(
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    private readonly links: Links,
  ) {}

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
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideSharing(encounter, viewer, this.keyring),
      answer: ({ encounter: { share }, head }) => {
        if (!share) throw new Error('The share link was not issued.');
        const token = shareTokenOf(this.keyring, share);
        return { token, link: this.links.to(`/fights/${id}#share=${token}`), ...head };
      },
    });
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
