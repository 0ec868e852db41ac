import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsObject,
  IsOptional,
  IsString,
  MaxLength,
  ValidateBy,
  ValidateNested,
} from 'class-validator';
import { isData, type Data } from '#engine';
import { DATE_ORDERS, FORMATS, MAX_TEMPLATE_LENGTH, MAX_TEMPLATES, SPEAKER_ROLES } from '#transcripts';
import type { DateOrder, Format, SpeakerRole } from '#transcripts';
import { ChangeDto, ChoiceField, IntegerField, TextField } from '../http/dto';

const LAST_LINE = 100_000_000;
const MOST_LOGS = 8;
const MOST_ACTIONS_AN_EDIT = 50;
const TEMPLATE_EXAMPLE = '{roller} rolls {faces} out of {sides}';

function ListOf(item: new () => object, most: number): PropertyDecorator {
  return applyDecorators(
    Type(() => item),
    ValidateNested({ each: true }),
    IsObject({ each: true }),
    ArrayMaxSize(most),
    IsArray(),
  );
}

/** An optional object whose keys are the caller's own. */
function EachValue(isValid: (value: unknown) => boolean, expected: string, description: string): PropertyDecorator {
  const validator = {
    validate: (value: unknown) => isData(value) && Object.values(value).every(isValid),
    defaultMessage: () => `$property must be an object of ${expected}`,
  };
  return applyDecorators(
    ApiPropertyOptional({ type: Object, description }),
    IsOptional(),
    ValidateBy({ name: 'eachValue', validator }),
  );
}

class HowToRead {
  @TextField(200, {
    optional: true,
    example: '2026-03-14.log',
    description: "The file's name, which may give its date.",
  })
  name?: string;

  @ChoiceField(FORMATS, { optional: true, description: 'By default it is detected.' })
  format?: Format;

  @ChoiceField(DATE_ORDERS, { optional: true, description: 'For dates such as 03/04/2025.' })
  dateOrder?: DateOrder;
}

export class ReadQuery extends HowToRead {
  @TextField(40, { optional: true, description: 'By default it is detected.' })
  encoding?: string;
}

export class PageQuery {
  @IntegerField(1, LAST_LINE, { optional: true, description: 'A line of the file.' })
  from?: number;

  @IntegerField(1, 1000, { optional: true, description: 'How many messages and unread lines; by default 200.' })
  limit?: number;
}

export class StretchDto extends HowToRead {
  @TextField(64, { optional: true, description: 'A log that was sent to /v1/imports/logs.' })
  id?: string;

  @ApiPropertyOptional({
    description: 'Instead of an id: the log itself.',
    example: '[21:03] <Dice> Ash rolls 1d100: 62',
  })
  @IsOptional()
  @IsString()
  text?: string;

  @IntegerField(1, LAST_LINE, { optional: true, description: "The fight's first line." })
  from?: number;

  @IntegerField(1, LAST_LINE, { optional: true, description: "The fight's last line." })
  to?: number;

  @IntegerField(-1560, 1560, { optional: true, description: "Added to this log's times before merging." })
  shiftMinutes?: number;
}

class MatchDto {
  @TextField(200, { example: 'ash_afk' })
  speaker!: string;

  @ChoiceField(SPEAKER_ROLES)
  role!: SpeakerRole;

  @TextField(64, { optional: true, description: "A combatant's id, for the role fighter.", example: 'ash' })
  fighter?: string;
}

export class DraftDto {
  @ApiProperty({ type: [StretchDto] })
  @ArrayMinSize(1)
  @ListOf(StretchDto, MOST_LOGS)
  logs!: StretchDto[];

  @ApiProperty({ type: Object, description: 'A fight file without its actions.' })
  @IsObject()
  fight!: Data;

  @ApiPropertyOptional({ type: [MatchDto] })
  @IsOptional()
  @ListOf(MatchDto, 500)
  speakers?: MatchDto[];

  @EachValue((value) => typeof value === 'string', 'texts', 'The chosen answer, by question id.')
  answers?: Record<string, string>;

  @EachValue(
    (value) => Array.isArray(value) && value.length <= MOST_ACTIONS_AN_EDIT && value.every(isData),
    `lists of at most ${MOST_ACTIONS_AN_EDIT} actions`,
    "By a drafted action's key, the actions that take its place.",
  )
  edits?: Record<string, Data[]>;
}

export class TemplatesDto extends ChangeDto {
  @ApiProperty({ type: [String], example: [TEMPLATE_EXAMPLE] })
  @MaxLength(MAX_TEMPLATE_LENGTH, { each: true })
  @IsString({ each: true })
  @ArrayMaxSize(MAX_TEMPLATES)
  @IsArray()
  templates!: string[];
}

export class TemplateTrialDto {
  @TextField(MAX_TEMPLATE_LENGTH, { example: TEMPLATE_EXAMPLE })
  template!: string;

  @TextField(10_000, { example: '[20:06]  Dice HUD: Ash rolls 62 out of 100' })
  sample!: string;
}
