import { type Board, type EmbedRequest, MOST_ROWS_EMBEDDED, THEMES } from '#application';
import { MAX_TAG_LENGTH } from '#encounters';
import { ChangeDto, ChoiceField, IntegerField, NameField, TextField } from '../http/dto';
import { MomentField, OffsetQuery } from '../http/query-fields';

const SEASON = { optional: true, description: "A season's id, or `current`. By default, all time." };
const TAG = { optional: true, description: 'Rate only the fights with this tag.' };
const ENDS_AT = {
  closing: true,
  nullable: true,
  description: 'A date alone takes in the whole of that day. Null leaves it open.',
};

export class HistoryQuery extends OffsetQuery {
  @TextField(100, SEASON)
  season?: string;

  @TextField(MAX_TAG_LENGTH, TAG)
  tag?: string;
}

export class BoardQuery extends HistoryQuery {
  @ChoiceField(['json', 'csv'], { optional: true, description: 'CSV is the whole board.' })
  format?: string;
}

export class LiveBoardQuery extends HistoryQuery {
  @ChoiceField(['characters', 'factions'], { optional: true })
  of: Board['of'] = 'characters';
}

export class EmbedQuery {
  @ChoiceField(['characters', 'factions'], { optional: true })
  of?: Board['of'];

  @TextField(100, SEASON)
  season?: string;

  @TextField(MAX_TAG_LENGTH, TAG)
  tag?: string;

  @IntegerField(1, MOST_ROWS_EMBEDDED, { optional: true, description: 'By default, 10.' })
  limit?: number;

  @ChoiceField(THEMES, { optional: true, description: 'By default, light.' })
  theme?: EmbedRequest['theme'];

  @TextField(40, { optional: true, description: 'Ignored. A new value gets past a cache, such as that of Discord.' })
  v?: string;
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
