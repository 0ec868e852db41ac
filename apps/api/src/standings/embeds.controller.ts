import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type EmbedCodes, Embeds } from '#application';
import { Access } from '../access/access.decorators';
import { AnswersAs } from '../http/answers';
import { allowFraming } from '../http/security-headers';
import { ForOtherSites, publish, Published } from './publish';
import { EmbedQuery } from './standings.dto';

@ApiTags('leaderboards')
@Controller('v1/leaderboards/:ruleset')
export class EmbedsController {
  constructor(private readonly embeds: Embeds) {}

  @Get('embed')
  @Access('public')
  @Published()
  @AnswersAs('text/html')
  @ApiOperation({ summary: 'The top of a board, as a page that any site may frame' })
  async page(
    @Param('ruleset') ruleset: string,
    @Query() query: EmbedQuery,
    @Res() reply: FastifyReply,
  ): Promise<string> {
    const { html, styleSource } = await this.embeds.page(ruleset, query);
    return publish(allowFraming(reply, styleSource), html, 'text/html');
  }

  @Get('board.png')
  @Access('public')
  @ForOtherSites()
  @Published()
  @AnswersAs('image/png')
  @ApiOperation({ summary: 'The top of a board, as an image for a forum or Discord' })
  async image(
    @Param('ruleset') ruleset: string,
    @Query() query: EmbedQuery,
    @Res() reply: FastifyReply,
  ): Promise<Buffer> {
    return publish(reply, await this.embeds.image(ruleset, query), 'image/png');
  }

  @Get('embed-codes')
  @Access('public')
  @ApiOperation({ summary: 'HTML, BBCode and Markdown that show a board on another site' })
  codes(@Param('ruleset') ruleset: string, @Query() query: EmbedQuery): Promise<EmbedCodes> {
    return this.embeds.codes(ruleset, query);
  }
}
