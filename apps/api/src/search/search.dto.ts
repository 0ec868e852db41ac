import { COMPLAINT_STATES, DISPUTE_STATES, RESULTS } from '#application';
import { KINDS } from '#engine';
import { ChoiceField, IntegerField, TextField } from '../http/dto';
import { FlagField, PeriodQuery } from '../http/query-fields';

const OPTIONAL = { optional: true };

export class SearchQuery extends PeriodQuery {
  @TextField(200, { optional: true, description: 'Words, or "a phrase", in the title, the names or the posts.' })
  q?: string;

  @TextField(100, { optional: true, description: "A character's id." })
  character?: string;

  @TextField(100, { optional: true, description: 'Another character who must be in it too.' })
  opponent?: string;

  @TextField(100, { optional: true, description: "A member's id, or `me`." })
  player?: string;

  @TextField(100, { optional: true, example: 'Salt War' })
  tag?: string;

  @TextField(100, OPTIONAL)
  ruleset?: string;

  @ChoiceField(KINDS, OPTIONAL)
  kind?: string;

  @ChoiceField(RESULTS, { optional: true, description: '`finished` is won or drawn.' })
  result?: (typeof RESULTS)[number];

  @ChoiceField(DISPUTE_STATES, OPTIONAL)
  dispute?: (typeof DISPUTE_STATES)[number];

  @ChoiceField(COMPLAINT_STATES, { optional: true, description: 'What became of the complaint, appeal and all.' })
  complaint?: (typeof COMPLAINT_STATES)[number];

  @FlagField('Whether the audit has findings.')
  findings?: boolean;

  @IntegerField(0, Number.MAX_SAFE_INTEGER, { optional: true, description: 'The `next` of the page before.' })
  after?: number;

  @IntegerField(1, 200, OPTIONAL)
  limit = 25;
}
