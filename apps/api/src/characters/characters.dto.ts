import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsArray, IsObject, IsOptional } from 'class-validator';
import { LIMITS, type Data } from '#engine';
import { IntegerField, TextField } from '../http/dto';
import { FlagField, MomentField } from '../http/query-fields';

const NAME = LIMITS.nameCharacters;
const OPTIONAL = { optional: true };
const A_SHEET = { type: Object, example: { level: 10, weaponTier: 5, armorTier: 2 } };

class AffiliationDto {
  @TextField(NAME, { optional: true, nullable: true, description: "A member's id, or null for none." })
  owner?: string | null;

  @TextField(NAME, { optional: true, nullable: true, example: 'Raiders' })
  faction?: string | null;
}

export class RegisterCharacterDto extends AffiliationDto {
  @TextField(NAME, { example: 'Ash' })
  name!: string;

  @TextField(NAME, { example: 'foe-journeys' })
  ruleset!: string;

  @ApiProperty(A_SHEET)
  @IsObject()
  sheet!: Data;
}

export class UpdateCharacterDto extends AffiliationDto {
  @TextField(NAME, { optional: true, example: 'Ash the Grey' })
  name?: string;
}

export class ProposeSheetDto {
  @ApiProperty({ ...A_SHEET, description: 'The whole sheet.' })
  @IsObject()
  sheet!: Data;

  @TextField(2000, { optional: true, example: 'Levelled up.' })
  note?: string;
}

export class ReasonDto {
  @TextField(2000)
  reason!: string;
}

export class HealDto {
  @TextField(2000, { optional: true, example: 'A night at the clinic.', description: 'Required, but for an item.' })
  reason?: string;

  @MomentField({ description: 'When it happened in play. By default, now.' })
  at?: number | null;

  @TextField(NAME, { optional: true, description: 'An item on the sheet to use up. The rules say what it restores.' })
  item?: string;

  @FlagField('Restores all health, wounds and resources.')
  full?: boolean | null;

  @IntegerField(1, 1_000_000, { optional: true, example: 3 })
  hp?: number;

  @ApiPropertyOptional({ type: Object, description: 'Amounts given back, by name. A negative one is used up.' })
  @IsOptional()
  @IsObject()
  resources?: Data;

  @ApiPropertyOptional({ type: Object, description: 'How many wounds heal, by severity.' })
  @IsOptional()
  @IsObject()
  wounds?: Data;

  @ApiPropertyOptional({ type: [String], description: 'Statuses that end, such as bounty.' })
  @IsOptional()
  @IsArray()
  statuses?: unknown[];
}

export class CharacterQuery {
  @MomentField({ description: 'The moment to describe. By default, now.' })
  at?: number;
}

export class CharacterListQuery {
  @TextField(NAME, { optional: true, description: 'Part of the name.' })
  q?: string;

  @TextField(NAME, OPTIONAL)
  ruleset?: string;

  @TextField(NAME, { optional: true, description: "A member's id, or `me`." })
  owner?: string;

  @TextField(NAME, OPTIONAL)
  faction?: string;

  @FlagField('Whether a sheet is waiting for approval.')
  pending?: boolean;

  @FlagField('Whether they have an approved sheet, and so can fight.')
  approved?: boolean;

  @TextField(400, { optional: true, description: 'The `next` of the page before.' })
  after?: string;

  @IntegerField(1, 500, OPTIONAL)
  limit = 100;
}

export class RosterQuery {
  @TextField(NAME, { optional: true, description: 'For rows that have no ruleset column.' })
  ruleset?: string;

  @FlagField('Checks every row and stores nothing.')
  dryRun?: boolean;

  @TextField(40, { optional: true, description: 'Only if the guess is wrong.', example: 'windows-1252' })
  encoding?: string;
}
