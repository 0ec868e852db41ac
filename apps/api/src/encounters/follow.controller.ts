import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { filter } from 'rxjs';
import type { Asker } from '#access';
import { Encounters, type TrackerView } from '#application';
import { streamOfEncounter, type Update, updatesAfter } from '#encounters';
import { ReadModels } from '#projections';
import { Access } from '../access/access.decorators';
import { type EventStream, EventStreams } from '../live/event-streams';
import { Asking } from './asker';
import { LiveQuery, SharedQuery } from './encounters.dto';
import { revisionIn } from './revisions';

@ApiTags('replay')
@Controller('v1/encounters/:id')
export class FollowController {
  constructor(
    private readonly encounters: Encounters,
    private readonly readModels: ReadModels,
    private readonly streams: EventStreams,
  ) {}

  @Get('live')
  @Access('public')
  @ApiOperation({
    summary: 'Follow a fight as server-sent events',
    description: "One event for each whole command. An event's id is its revision: resume with `Last-Event-ID`.",
  })
  live(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Query() query: LiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<EventStream<Update>> {
    const stream = streamOfEncounter(id);
    return this.streams.open(reply, {
      after: query.after?.toString(),
      wake: this.readModels.commits$.pipe(filter((commit) => commit.stream === stream)),
      next: async (cursor, member) => {
        const after = cursor === undefined ? undefined : revisionIn('Last-Event-ID', cursor);
        const updates = await this.encounters.read(id, { ...asker, member }, (viewed) => updatesAfter(viewed, after));
        return updates.map((update) => ({ id: String(update.revision), event: update.kind, data: update }));
      },
    });
  }

  @Get('tracker')
  @Access('public')
  @ApiOperation({
    summary: 'Combatant state, turn order and wound tallies',
    description: 'It comes from a read model, so it costs the same however long the fight is.',
  })
  tracker(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<TrackerView> {
    return this.encounters.tracker(id, asker);
  }
}
