import { Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Asker } from '#access';
import { Encounters, Evidence, Links, Members, type PublicKeys, type ReportParts, type Sweep } from '#application';
import { type Block, type Bundle, render, renderInParts, reportingRuling, type Verification } from '#encounters';
import { inTurns } from '#event-store';
import { Keyring } from '#evidence';
import { Access } from '../access/access.decorators';
import type { JsonStream } from '../http/answers';
import { Asking } from './asker';
import { BundleQuery, ReportQuery, SharedQuery } from './encounters.dto';

@ApiTags('evidence')
@Controller('v1')
export class EvidenceController {
  constructor(
    private readonly evidence: Evidence,
    private readonly encounters: Encounters,
    private readonly keyring: Keyring,
    private readonly members: Members,
    private readonly links: Links,
  ) {}

  @Get('encounters/:id/bundle')
  @Access('public')
  @ApiOperation({ summary: 'The evidence bundle, for `encounter-log verify`' })
  async bundle(
    @Param('id') id: string,
    @Asking() asker: Asker,
    @Query() { secrets, text }: BundleQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<JsonStream<Bundle>> {
    const bundle = await this.evidence.bundle(id, asker, { secrets: secrets === 'false', text: text === 'false' });
    void reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', `attachment; filename="${id}.bundle.json"`);
    return bundle;
  }

  @Get('encounters/:id/verification')
  @Access('public')
  @ApiOperation({ summary: "The server's own check of the bundle. To trust nobody, verify the bundle yourself" })
  verification(@Param('id') id: string, @Asking() asker: Asker, @Query() _query: SharedQuery): Promise<Verification> {
    return this.evidence.verify(id, asker);
  }

  @Get('encounters/:id/rulings/:ruling/report')
  @Access('public')
  @ApiOperation({ summary: 'A ruling as a report to post, in Markdown or BBCode' })
  async report(
    @Param('id') id: string,
    @Param('ruling') ruling: string,
    @Asking() asker: Asker,
    @Query() { format = 'markdown' }: ReportQuery,
  ): Promise<string> {
    return render(await this.reportOf(id, ruling, asker), format);
  }

  @Get('encounters/:id/rulings/:ruling/report/parts')
  @Access('public')
  @ApiOperation({ summary: "The same report in parts that each fit Discord's 2,000 characters" })
  async reportInParts(
    @Param('id') id: string,
    @Param('ruling') ruling: string,
    @Asking() asker: Asker,
    @Query() { format = 'markdown' }: ReportQuery,
  ): Promise<ReportParts> {
    return { parts: renderInParts(await this.reportOf(id, ruling, asker), format) };
  }

  @Get('evidence/keys')
  @Access('public')
  @ApiOperation({ summary: "The public keys of this community's seals" })
  keys(): PublicKeys {
    const { all, current } = this.keyring;
    return { keys: all.map(({ id, publicKey }) => ({ id, publicKey, current: id === current.id })) };
  }

  @Post('evidence/sweep')
  @HttpCode(200)
  @Access('staff')
  @ApiOperation({ summary: 'Check the chain of every stream in the store', description: 'It stores nothing.' })
  sweep(): Promise<Sweep> {
    return this.evidence.sweep();
  }

  private async reportOf(id: string, ruling: string, asker: Asker): Promise<Block[]> {
    const context = { nameOf: await this.members.names(), link: this.links.to(`/fights/${id}`) };
    return this.encounters.read(id, asker, (viewed) => inTurns(reportingRuling(viewed, ruling, context)));
  }
}
