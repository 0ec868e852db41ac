import { Controller, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { stringify } from 'yaml';
import {
  type Asker,
  auditOf,
  exportFightFile,
  replay,
  streamOfEncounter,
  timelineIn,
  viewEncounter,
  viewEvents,
  viewQuotation,
} from '#encounters';
import { type Data, recapOf } from '#engine';
import type { EventStore } from '#event-store';
import { registry } from '#rulesets';
import { Access } from '../access/access.decorators';
import { EVENT_STORE } from '../tokens';
import { Asking } from './asker';
import { EventsQuery, FileQuery, ReplayQuery, SharedQuery, ViewQuery } from './encounters.dto';
import { Encounters } from './encounters.service';
import type { AuditReport, EncounterView, EventPage, QuotationView, Recap, Replay } from './encounters.types';
import { ANSWERS } from './examples';
import { stamped } from './revisions';

const EVENTS_PAGE = 1_000;

@ApiTags('replay')
@Controller('v1/encounters/:id')
export class ReplayController {
  constructor(
    private readonly encounters: Encounters,
    @Inject(EVENT_STORE) private readonly store: EventStore,
  ) {}

  @Get()
  @Access('public')
  @ApiOperation({ summary: 'A fight as it stands, rulings applied' })
  @ApiResponse(ANSWERS.encounter)
  async get(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Query() _query: SharedQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EncounterView> {
    return stamped(reply, await this.encounters.read(id, asker, viewEncounter));
  }

  @Get('events')
  @Access('public')
  @ApiOperation({ summary: "A page of a fight's events" })
  @ApiResponse(ANSWERS.events)
  events(@Param('id') id: string, @Asking() asker: Asker, @Query() query: EventsQuery): Promise<EventPage> {
    const { after = -1, limit = EVENTS_PAGE } = query;
    return this.encounters.read(id, asker, async (reading) =>
      viewEvents(reading, await this.store.read(streamOfEncounter(id), after < 0 ? { limit } : { after, limit })),
    );
  }

  @Get('replay')
  @Access('public')
  @ApiOperation({ summary: 'Any moment of a fight, and the steps up to it with their dice and arithmetic' })
  @ApiResponse(ANSWERS.replay)
  replay(@Param('id') id: string, @Asking() asker: Asker, @Query() query: ReplayQuery): Promise<Replay> {
    return this.encounters.read(id, asker, (reading) => replay(reading, { ...query, states: query.states === 'true' }));
  }

  @Get('recap')
  @Access('public')
  @ApiOperation({ summary: 'How each loser went down' })
  recap(@Param('id') id: string, @Asking() asker: Asker, @Query() query: ViewQuery): Promise<{ recap: Recap[] }> {
    return this.encounters.read(id, asker, ({ encounter, ruleset }) => ({
      recap: recapOf(timelineIn(encounter, query.view ?? 'as-ruled', ruleset)),
    }));
  }

  @Get('audit')
  @Access('public')
  @ApiOperation({ summary: 'Every breach of the rules, and whether it decided the fight' })
  @ApiResponse(ANSWERS.audit)
  audit(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<AuditReport> {
    return this.encounters.read(id, asker, ({ encounter, ruleset }) =>
      auditOf(encounter, ruleset(), registry.find(ruleset().id)),
    );
  }

  @Get('file')
  @Access('public')
  @ApiOperation({ summary: 'The fight as played, as a fight file' })
  @ApiProduces('application/json', 'application/yaml')
  async file(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Query() { format = 'json' }: FileQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Data | string> {
    const file = await this.encounters.read(id, asker, exportFightFile);
    void reply.header('content-disposition', `attachment; filename="${id}.fight.${format}"`);
    if (format === 'json') return file;
    void reply.type('application/yaml; charset=utf-8');
    return stringify(file, { aliasDuplicateObjects: false });
  }

  @Get('log')
  @Access('public')
  @ApiOperation({ summary: 'The lines of the chat log that the fight was read from' })
  log(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<QuotationView> {
    return this.encounters.read(id, asker, viewQuotation);
  }
}
