import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CommunityTables } from '#application';
import type { CommandContext } from '#event-store';
import type { TableHistory, TableList, TablePreview, TableRevised, TableUses } from '#tables';
import { Access } from '../access/access.decorators';
import { IfRevision } from '../encounters/revisions';
import { AnswersAs, HasDryRun } from '../http/answers';
import { Bytes, TakesBytes } from '../http/bodies';
import { Context } from '../http/command-context';
import {
  EntryQuery,
  RevisionQuery,
  TableAddressDto,
  TableEditsDto,
  TableImportQuery,
  TablesQuery,
  UsesQuery,
} from './tables.dto';

const IF_MATCH = {
  name: 'If-Match',
  required: false,
  description: "The revision that you last saw. If the game's tables have changed since, the answer is 412.",
};

@ApiTags('tables')
@Controller('v1/tables/:ruleset')
export class TablesController {
  constructor(private readonly tables: CommunityTables) {}

  @Get()
  @Access('player')
  @ApiOperation({ summary: "A game's tables with their entries, now or at a past date" })
  list(@Param('ruleset') ruleset: string, @Query() { at }: TablesQuery): Promise<TableList> {
    return this.tables.list(ruleset, at);
  }

  @Get(':table/csv')
  @Access('player')
  @AnswersAs('text/csv')
  @ApiOperation({ summary: 'One table as CSV, with a column for every field. It can be imported again' })
  async csv(@Param() address: TableAddressDto, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const csv = await this.tables.spreadsheet(address);
    reply.type('text/csv; charset=utf-8');
    return csv;
  }

  @Get(':table/history')
  @Access('player')
  @ApiOperation({ summary: 'Who changed what in a table, newest first' })
  history(@Param() address: TableAddressDto, @Query() query: EntryQuery): Promise<TableHistory> {
    return this.tables.history(address, query);
  }

  @Get(':table/sheets')
  @Access('staff')
  @ApiOperation({ summary: 'The approved sheets that name its entries, and those that spell one out otherwise' })
  sheets(@Param() address: TableAddressDto, @Query() query: UsesQuery): Promise<TableUses> {
    return this.tables.uses(address, query);
  }

  @Post(':table/import')
  @Access('staff')
  @TakesBytes(['text/csv'])
  @ApiHeader(IF_MATCH)
  @ApiOperation({ summary: 'Add and change entries from CSV. If any row has an error, nothing is stored' })
  @ApiBody({ schema: { type: 'string', example: 'Name,AP,Needed,Hit Bonus\nAim,2,40,10\n' } })
  @HasDryRun()
  import(
    @Context() context: CommandContext,
    @Param() address: TableAddressDto,
    @Bytes() bytes: Buffer,
    @Query() query: TableImportQuery,
    @IfRevision() ifRevision: number[] | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TablePreview | TableRevised> {
    reply.status(query.dryRun ? 200 : 201);
    return this.tables.import(context, address, bytes, Object.assign(query, { ifRevision }));
  }

  @Post(':table/changes')
  @Access('staff')
  @ApiHeader(IF_MATCH)
  @ApiOperation({ summary: 'Add, change, rename and remove entries' })
  @HasDryRun()
  edit(
    @Context() context: CommandContext,
    @Param() address: TableAddressDto,
    @Body() { set, remove }: TableEditsDto,
    @Query() { dryRun, correction }: RevisionQuery,
    @IfRevision() ifRevision: number[] | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<TablePreview | TableRevised> {
    reply.status(dryRun ? 200 : 201);
    return this.tables.edit(context, address, { set, remove, dryRun, correction, ifRevision });
  }
}
