import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsObject,
  IsOptional,
  IsString,
  MaxLength,
} from 'class-validator';
import { MOST_BOUTS, USUAL_BOUTS } from '#application';
import type { Data } from '#engine';
import { GAME_LIMITS } from '#rulesets';
import { IdsField, IntegerField, ObjectField, TextField } from '../http/dto';

const MOST_SEED = 100_000;

const TwoSheets = () =>
  applyDecorators(
    ApiPropertyOptional({
      type: [Object],
      minItems: 2,
      maxItems: 2,
      description: "By default, the game's example twice.",
    }),
    IsOptional(),
    IsObject({ each: true }),
    ArrayMaxSize(2),
    ArrayMinSize(2),
    IsArray(),
  );

export class GameVersionQuery {
  @IntegerField(1, 1_000_000, { optional: true, description: 'By default, the newest.' })
  version?: number;
}

export class DefinitionDto {
  // Not trimmed, or a mistake's line would not be the line in the editor.
  @ApiProperty({ type: String, maxLength: GAME_LIMITS.characters, description: 'The text of a game file.' })
  @MaxLength(GAME_LIMITS.characters)
  @IsString()
  definition!: string;
}

export class PublishGameDto extends DefinitionDto {
  @IntegerField(0, 1_000_000, {
    optional: true,
    description: 'The version that you began from, or 0. If another is the newest: 412.',
  })
  after?: number;

  @ApiPropertyOptional({ description: 'It mends the version before it, and so also judges logs from that time.' })
  @IsOptional()
  @IsBoolean()
  correction?: boolean;
}

export class TrialDto extends DefinitionDto {
  @TwoSheets()
  sheets?: Data[];

  @IntegerField(1, MOST_SEED, { optional: true, description: 'The same seed gives the same fight. By default, 1.' })
  seed?: number;
}

export class RetireGameDto {
  @ApiProperty()
  @IsBoolean()
  retired!: boolean;
}

export class BalanceDto {
  @TextField(80, { example: 'foe-journeys' })
  ruleset!: string;

  @TwoSheets()
  sheets?: Data[];

  @ObjectField({ optional: true, description: "House rules to try, over the community's own." })
  proposed?: Data;

  @IdsField(GAME_LIMITS.names, {
    optional: true,
    description: "The types of action to choose among. By default, the game's usual attack.",
  })
  use?: string[];

  @IntegerField(100, MOST_BOUTS, { optional: true, description: `By default, ${USUAL_BOUTS}.` })
  fights?: number;

  @IntegerField(1, MOST_SEED, { optional: true, description: 'The same seed gives the same report. By default, 1.' })
  seed?: number;
}
