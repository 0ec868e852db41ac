import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Asker } from '#access';
import { Encounters } from '#application';
import {
  decideHiding,
  decideHidingLine,
  decideHidingReason,
  decideHidingSeed,
  decideHidingTitle,
  type Receipt,
} from '#encounters';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { Asking } from './asker';
import { HideLineDto, HidePostDto, HideReasonDto, HideSeedDto, HidingDto } from './encounters.dto';

@ApiTags('rulings')
@Controller('v1/encounters/:id')
export class HidingController {
  constructor(private readonly encounters: Encounters) {}

  @Post('hidden-posts')
  @Access('staff')
  @ApiOperation({
    summary: "Hide an action's post, and the words typed into its other fields, from every read, search and bundle",
    description: 'The store, and every backup of it, still holds the text.',
  })
  hide(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { action, reason }: HidePostDto,
  ): Promise<Receipt & { action: number }> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer, newestRules }) => decideHiding(encounter, viewer, { action, reason }, newestRules),
      answer: ({ head }) => ({ action, ...head }),
    });
  }

  @Post('hidden-lines')
  @Access('staff')
  @ApiOperation({ summary: 'Hide one line of the chat log that the fight was read from' })
  hideLine(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { file, line, reason }: HideLineDto,
  ): Promise<Receipt & { line: number }> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideHidingLine(encounter, viewer, { file, line, reason }),
      answer: ({ head }) => ({ line, ...head }),
    });
  }

  @Post('hidden-title')
  @Access('staff')
  @ApiOperation({ summary: "Hide a fight's title" })
  hideTitle(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { reason }: HidingDto,
  ): Promise<Receipt> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideHidingTitle(encounter, viewer, { reason }),
      answer: ({ head }) => head,
    });
  }

  @Post('hidden-seeds')
  @Access('staff')
  @ApiOperation({
    summary: 'Hide the words that a side added to the dice',
    description: 'The dice can still be checked.',
  })
  hideSeed(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { side, reason }: HideSeedDto,
  ): Promise<Receipt & { side: string }> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideHidingSeed(encounter, viewer, { side, reason }),
      answer: ({ head }) => ({ side, ...head }),
    });
  }

  @Post('hidden-reasons')
  @Access('staff')
  @ApiOperation({ summary: 'Hide the reason that was given for a ruling' })
  hideReason(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() { ruling, reason }: HideReasonDto,
  ): Promise<Receipt & { ruling: string }> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideHidingReason(encounter, viewer, { ruling, reason }),
      answer: ({ head }) => ({ ruling, ...head }),
    });
  }
}
