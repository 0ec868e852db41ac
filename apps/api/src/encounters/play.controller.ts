import { Body, Controller, Get, HttpCode, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiParam, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Asker, Member } from '#access';
import { Encounters, FightUploads, FightWork, type OpenedFight } from '#application';
import {
  type ActionAnswer,
  decideConfirmation,
  decideSideSeed,
  type EncounterView,
  type Moves,
  viewEncounter,
} from '#encounters';
import { type Data, inBytes, InputError, LIMITS, type Medium, type Odds } from '#engine';
import type { CommandContext } from '#event-store';
import { Access, Caller } from '../access/access.decorators';
import { wantsText } from '../http/accept';
import { Bytes, TakesBytes } from '../http/bodies';
import { Context, contextOf } from '../http/command-context';
import { Asking } from './asker';
import { SeedDto, SharedQuery } from './encounters.dto';
import { ACTION, FIGHT_FILE, ODDS_QUESTION } from './examples';
import { ifRevisionOf, Stamped, stamped, TakesIfMatch } from './revisions';

/** Room for a headline and a result. */
const LEAST_LINE_BYTES = 200;

function mediumOf(bytes: unknown): Medium {
  const most = Number(bytes);
  if (Number.isInteger(most) && most >= LEAST_LINE_BYTES && most <= LIMITS.chatLineBytes) return inBytes(most);
  throw InputError.at(['bytes'], `Give a whole number from ${LEAST_LINE_BYTES} to ${LIMITS.chatLineBytes}.`);
}

@ApiTags('play')
@Controller('v1/encounters')
export class PlayController {
  constructor(
    private readonly encounters: Encounters,
    private readonly uploads: FightUploads,
    private readonly work: FightWork,
  ) {}

  @Post()
  @Access('recorder')
  @TakesBytes(['application/json', 'application/yaml'])
  @ApiOperation({ summary: 'Open a fight, or record a whole one', description: 'As text/plain, the answer is its id.' })
  @ApiQuery({ name: 'encoding', required: false, description: 'By default it is detected.', example: 'utf-8' })
  @ApiBody(FIGHT_FILE)
  @Stamped()
  async open(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Bytes() bytes: Buffer,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Query('encoding') encoding?: string,
  ): Promise<OpenedFight | string> {
    const opened = stamped(reply, await this.uploads.open(caller, context, bytes, encoding || undefined));
    void reply.header('location', `/v1/encounters/${opened.id}`);
    return wantsText(reply.request) ? opened.id : opened;
  }

  @Post(':id/actions')
  @Access('player')
  @ApiOperation({ summary: 'Take one action', description: 'As text/plain, the answer is its chat line alone.' })
  @TakesIfMatch()
  @ApiBody(ACTION)
  @Stamped()
  @ApiQuery({ name: 'bytes', type: 'integer', required: false, description: 'The most that its chat line may take.' })
  @ApiParam({ name: 'id', type: String })
  // The busiest route takes what it needs from the request: Nest would send each parameter through the pipes.
  async act(
    @Req() request: FastifyRequest<{ Params: { id: string }; Querystring: { bytes?: unknown } }> & { member: Member },
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ActionAnswer | string> {
    const { params, query, member, body } = request;
    const medium = query.bytes === undefined ? undefined : mediumOf(query.bytes);
    const acting = this.encounters.act(params.id, member, contextOf(request), body, ifRevisionOf(request), medium);
    const answer = stamped(reply, await acting);
    return wantsText(reply.request) ? answer.text : answer;
  }

  @Post(':id/seeds')
  @Access('player')
  @ApiOperation({ summary: "Mix a seed of your side's own into the dice, before the first roll" })
  addSeed(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Context() context: CommandContext,
    @Body() body: SeedDto,
  ): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideSideSeed(encounter, viewer, body),
      answer: viewEncounter,
    });
  }

  @Post(':id/confirmation')
  @Access('player')
  @ApiOperation({ summary: 'Confirm a fight that one of its own players entered: for an opponent, or impartial staff' })
  confirm(@Param('id') id: string, @Asking() asker: Asker, @Context() context: CommandContext): Promise<EncounterView> {
    return this.encounters.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideConfirmation(encounter, viewer),
      answer: viewEncounter,
    });
  }

  @Get(':id/moves')
  @Access('public')
  @ApiOperation({ summary: 'Who may do what now, with examples that are ready to send' })
  async moves(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<Moves> {
    return this.work.moves(await this.encounters.view(id, asker));
  }

  @Post(':id/odds')
  @HttpCode(200)
  @Access('public')
  @ApiOperation({ summary: 'The exact odds of an action', description: 'It rolls nothing and stores nothing.' })
  @ApiBody(ODDS_QUESTION)
  async odds(@Param('id') id: string, @Asking() asker: Asker, @Body() body: Data = {}): Promise<Odds> {
    return this.work.odds(await this.encounters.view(id, asker), body);
  }
}
