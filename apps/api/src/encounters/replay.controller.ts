import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Asker } from '#access';
import { Encounters, Evidence, FightWork } from '#application';
import {
  type Comparison,
  type EncounterView,
  type EventPage,
  exportFightFile,
  type QuotationView,
  replay,
  type Replay,
  timelineIn,
  viewEncounter,
  viewQuotation,
} from '#encounters';
import { type AuditReport, type Data, type Recap, recapOf } from '#engine';
import { Access } from '../access/access.decorators';
import { AnswersAs } from '../http/answers';
import { Asking } from './asker';
import { EventsQuery, FileQuery, ReplayQuery, SharedQuery, ViewQuery } from './encounters.dto';
import { Stamped, stamped } from './revisions';

const EVENTS_PAGE = 1_000;

@ApiTags('replay')
@Controller('v1/encounters/:id')
export class ReplayController {
  constructor(
    private readonly encounters: Encounters,
    private readonly evidence: Evidence,
    private readonly work: FightWork,
  ) {}

  @Get()
  @Access('public')
  @ApiOperation({ summary: 'A fight as it stands, rulings applied' })
  @Stamped()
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
  events(@Param('id') id: string, @Asking() asker: Asker, @Query() query: EventsQuery): Promise<EventPage> {
    const { after = -1, limit = EVENTS_PAGE } = query;
    return this.evidence.events(id, asker, after, limit);
  }

  @Get('replay')
  @Access('public')
  @ApiOperation({ summary: 'Any moment of a fight, and the steps up to it with their dice and arithmetic' })
  async replay(@Param('id') id: string, @Asking() asker: Asker, @Query() query: ReplayQuery): Promise<Replay> {
    await this.work.prepareView(await this.encounters.view(id, asker), query.view);
    return this.encounters.read(id, asker, (viewed) => replay(viewed, { ...query, states: query.states === 'true' }));
  }

  @Get('recap')
  @Access('public')
  @ApiOperation({ summary: 'How each loser went down' })
  async recap(@Param('id') id: string, @Asking() asker: Asker, @Query() query: ViewQuery): Promise<{ recap: Recap[] }> {
    await this.work.prepareView(await this.encounters.view(id, asker), query.view);
    return this.encounters.read(id, asker, ({ encounter, ruleset }) => ({
      recap: recapOf(timelineIn(encounter, query.view ?? 'as-ruled', ruleset)),
    }));
  }

  @Get('comparison')
  @Access('public')
  @ApiOperation({ summary: 'How the fight ends as played, by the rules and as ruled, and where those part' })
  async comparison(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<Comparison> {
    return this.work.comparison(await this.encounters.view(id, asker));
  }

  @Get('audit')
  @Access('public')
  @ApiOperation({ summary: 'Every breach of the rules, and whether it decided the fight' })
  async audit(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<AuditReport> {
    const { encounter } = await this.encounters.view(id, asker);
    return this.work.audit(encounter, asker);
  }

  @Get('file')
  @Access('public')
  @ApiOperation({ summary: 'The fight as played, as a fight file' })
  @AnswersAs('application/yaml')
  async file(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Query() { format = 'json' }: FileQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Data | string> {
    const viewed = await this.encounters.view(id, asker);
    const file = format === 'json' ? exportFightFile(viewed) : await this.work.fileAsYaml(viewed);
    void reply.header('content-disposition', `attachment; filename="${id}.fight.${format}"`);
    if (format !== 'json') void reply.type('application/yaml; charset=utf-8');
    return file;
  }

  @Get('log')
  @Access('public')
  @ApiOperation({ summary: 'The lines of the chat log that the fight was read from' })
  log(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<QuotationView> {
    return this.encounters.read(id, asker, viewQuotation);
  }
}
