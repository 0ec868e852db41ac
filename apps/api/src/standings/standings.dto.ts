import type { Board } from '#application';
import { ChangeDto, ChoiceField, IntegerField, NameField, TextField } from '../http/dto';
import { MomentField, OffsetQuery } from '../http/query-fields';

const SEASON = { optional: true, description: "A season's id, or `current`. By default, all time." };
const ENDS_AT = { closing: true, description: 'A date alone takes in the whole of that day. Null leaves it open.' };

export class HistoryQuery extends OffsetQuery {
  @TextField(100, SEASON)
  season?: string;
}

export class BoardQuery extends HistoryQuery {
  @ChoiceField(['json', 'csv'], { optional: true, description: 'CSV is the whole board.' })
  format?: string;
}

export class LiveBoardQuery extends HistoryQuery {
  @ChoiceField(['characters', 'factions'], { optional: true })
  of: Board['of'] = 'characters';
}

export class FightRatingsQuery {
  @TextField(100, SEASON)
  season?: string;

  @TextField(200, { optional: true, description: "The token of the fight's share link." })
  share?: string;
}

export class FeedQuery {
  @TextField(100, { optional: true, description: 'The `cursor` of the last entry that you have.' })
  after?: string;

  @TextField(100, { optional: true })
  ruleset?: string;

  @IntegerField(1, 500, { optional: true })
  limit = 100;
}

export class CreateSeasonDto {
  @NameField(100, { example: 'Spring 2026' })
  name!: string;

  @MomentField({ required: true })
  startsAt!: number;

  @MomentField(ENDS_AT)
  endsAt?: number | null;
}

export class UpdateSeasonDto extends ChangeDto {
  @NameField(100, { optional: true })
  name?: string;

  @MomentField()
  startsAt?: number | null;

  @MomentField(ENDS_AT)
  endsAt?: number | null;
}
