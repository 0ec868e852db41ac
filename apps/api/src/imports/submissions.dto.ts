import { ApiPropertyOptional, OmitType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { IsObject, IsOptional, ValidateNested } from 'class-validator';
import { OpenDisputeDto } from '../disputes/disputes.dto';
import { DraftDto, StretchDto } from './imports.dto';

class ComplaintDto extends OmitType(OpenDisputeDto, ['onBehalfOf']) {}

export class SubmissionDto extends DraftDto {
  @ApiPropertyOptional({ type: ComplaintDto, description: 'Opens a dispute along with the fight.' })
  @IsOptional()
  @Type(() => ComplaintDto)
  @ValidateNested()
  @IsObject()
  complaint?: ComplaintDto;
}

export class CopyDto extends OmitType(StretchDto, ['shiftMinutes']) {}
