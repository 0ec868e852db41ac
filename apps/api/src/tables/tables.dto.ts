import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsArray, IsOptional } from 'class-validator';
import { LIMITS } from '#engine';
import { HOW_USED } from '#tables';
import { ChoiceField, TextField } from '../http/dto';
import { FlagField, MomentField, OffsetQuery } from '../http/query-fields';

export class TableAddressDto {
  @TextField(LIMITS.nameCharacters, { example: 'foe-journeys' })
  ruleset!: string;

  @TextField(LIMITS.nameCharacters, { example: 'skills' })
  table!: string;
}

export class TablesQuery {
  @MomentField({ description: 'The entries as a fight of this date takes them. By default, the newest.' })
  at?: number;
}

export class EntryQuery extends OffsetQuery {
  @TextField(LIMITS.nameCharacters, { optional: true, description: 'One entry, by any name that it has had.' })
  name?: string;
}

export class UsesQuery extends EntryQuery {
  @ChoiceField(HOW_USED, { optional: true })
  how?: string;
}

export class RevisionQuery {
  @FlagField('Answers with each entry before and after, and the sheets that name it, and stores nothing.')
  dryRun?: boolean;

  @FlagField('It mends a mistake, so past fights that are entered from now on take the new values too.')
  correction?: boolean;
}

export class TableImportQuery extends RevisionQuery {
  @FlagField('Removes the entries that the file lacks.')
  removeMissing?: boolean;

  @TextField(40, { optional: true, description: 'Only if the guess is wrong.', example: 'windows-1252' })
  encoding?: string;
}

export class TableEditsDto {
  @ApiPropertyOptional({
    type: [Object],
    description: 'Whole entries to add or replace. To rename one, give the name that it had as `was`.',
    example: [{ entry: { name: 'Steady Aim', ap: 2, needed: 40 }, was: 'Aim' }],
  })
  @IsOptional()
  @IsArray()
  set?: unknown[];

  @ApiPropertyOptional({ type: [String], description: 'Names. Sheets that have one of them keep it.' })
  @IsOptional()
  @IsArray()
  remove?: unknown[];
}
