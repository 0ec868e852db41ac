import { ApiProperty } from '@nestjs/swagger';
import { IsArray, IsBoolean } from 'class-validator';
import { type Markup, MARKUPS } from '#encounters';
import { type View, VIEWS } from '#engine';
import { ChoiceField, IntegerField, TextField } from '../http/dto';

export const MAX_REVISION = 2 ** 31 - 1;
export const MAX_REASON = 4_000;
export const YES_OR_NO = ['true', 'false'];

export class SharedQuery {
  @TextField(100, { optional: true, description: "The token of the fight's share link. Or send `X-Share-Token`." })
  share?: string;
}

export class LiveQuery extends SharedQuery {
  @IntegerField(-1, MAX_REVISION, { optional: true, description: 'The last revision that you have.' })
  after?: number;
}

export class EventsQuery extends LiveQuery {
  @IntegerField(1, 10_000, { optional: true, description: 'By default, 1,000.' })
  limit?: number;
}

export class ViewQuery extends SharedQuery {
  @ChoiceField(VIEWS, { optional: true, description: 'By default, `as-ruled`.' })
  view?: View;
}

export class ReplayQuery extends ViewQuery {
  @IntegerField(0, MAX_REVISION, { optional: true, description: 'Stop after this action. 0 is the opening.' })
  action?: number;

  @IntegerField(0, MAX_REVISION, { optional: true, description: 'Start the page after this action.' })
  after?: number;

  @IntegerField(1, 1_000, { optional: true, description: 'Steps in a page. By default, 200.' })
  limit?: number;

  @ChoiceField(YES_OR_NO, { optional: true, description: 'Give each step the state after it.' })
  states?: string;
}

export class FileQuery extends SharedQuery {
  @ChoiceField(['json', 'yaml'], { optional: true })
  format?: string;
}

export class BundleQuery extends SharedQuery {
  @ChoiceField(YES_OR_NO, { optional: true, description: '`false` leaves out even the secrets that you may see.' })
  secrets?: string;

  @ChoiceField(YES_OR_NO, { optional: true, description: '`false` leaves out the title, the posts and the reasons.' })
  text?: string;
}

export class ReportQuery extends SharedQuery {
  @ChoiceField(MARKUPS, { optional: true, description: 'By default, `markdown`.' })
  format?: Markup;
}

export class SeedDto {
  @TextField(200, { example: 'the owl flew at midnight' })
  seed!: string;

  @TextField(64, { optional: true, description: 'Needed only by someone who acts for several sides.' })
  side?: string;
}

export class VisibilityDto {
  @ApiProperty()
  @IsBoolean()
  public!: boolean;
}

export class HidingDto {
  @TextField(MAX_REASON, { example: 'It names a real person.', description: "The fight's readers see this." })
  reason!: string;
}

export class HidePostDto extends HidingDto {
  @IntegerField(1, MAX_REVISION, { example: 4 })
  action!: number;
}

export class HideLineDto extends HidingDto {
  @IntegerField(0, Number.MAX_SAFE_INTEGER, { example: 17 })
  line!: number;

  @TextField(255, { optional: true, description: 'Needed only when the fight was read from several logs.' })
  file?: string;
}

export class HideReasonDto extends HidingDto {
  @TextField(100, { example: 'r1' })
  ruling!: string;
}

export class HideSeedDto extends HidingDto {
  @TextField(64, { example: 'ash' })
  side!: string;
}

class ChangesDto {
  @TextField(100, { optional: true, description: 'The dispute that it settles.' })
  dispute?: string;

  @ApiProperty({
    type: [Object],
    description: 'Each has a `type`: void, correct, amend, retract, declare, annul, reverse or resume.',
    example: [{ type: 'correct', action: 3 }],
  })
  @IsArray()
  changes!: unknown[];
}

export class RulingDto extends ChangesDto {
  @TextField(MAX_REASON, { example: 'Ash needed 40, not 35, so the shot missed.' })
  reason!: string;
}

export class PreviewDto extends ChangesDto {
  @TextField(MAX_REASON, { optional: true })
  reason?: string;
}

export class UndoDto {
  @IntegerField(1, MAX_REVISION, { optional: true, description: 'If another action is the last, the answer is 409.' })
  action?: number;

  @TextField(MAX_REASON, { optional: true, example: 'Wrong target.' })
  reason?: string;
}
