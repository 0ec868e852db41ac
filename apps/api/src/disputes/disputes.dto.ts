import { COMPLAINT_STATES } from '#application';
import type { ComplaintState, DisputeOutcome, DisputeState } from '#disputes';
import { MAX_REVISION } from '../encounters/encounters.dto';
import { ChoiceField, IntegerField, TextField } from '../http/dto';
import { FlagField } from '../http/query-fields';

const MAX_TEXT_LENGTH = 8000;
const WHO = "A member's id, `me` or `none`.";

export class PleaDto {
  @TextField(MAX_TEXT_LENGTH, { example: 'Ash needed 40 to hit, not 35.' })
  reason!: string;

  @TextField(80, { optional: true, description: 'From staff only: the name of someone who has no account.' })
  onBehalfOf?: string;
}

export class OpenDisputeDto extends PleaDto {
  @IntegerField(1, MAX_REVISION, {
    optional: true,
    description: 'Without it, the whole fight is contested.',
    example: 3,
  })
  action?: number;
}

export class MessageDto {
  @TextField(MAX_TEXT_LENGTH, { example: 'We both thought that it was 35.' })
  text!: string;
}

export class AssignmentDto {
  @TextField(80, { description: WHO, example: 'me' })
  assignee!: string;
}

export class DecisionDto {
  @ChoiceField(['upheld', 'rejected'])
  outcome!: DisputeOutcome;

  @TextField(MAX_TEXT_LENGTH, { example: 'The roll would have hit either way.' })
  reason!: string;
}

export class QueueDto {
  @ChoiceField(['open', 'upheld', 'rejected', 'withdrawn', 'all'], { optional: true, description: 'By default, open.' })
  state?: DisputeState | 'all';

  @ChoiceField(COMPLAINT_STATES, { optional: true, description: 'What became of the complaint, appeal and all.' })
  complaint?: ComplaintState;

  @TextField(80, { optional: true, description: WHO })
  assignee?: string;

  @FlagField('Only those of your own fights.')
  mine?: boolean;

  @TextField(200, { optional: true, description: 'The `next` of the page before.' })
  after?: string;

  @IntegerField(1, 100, { optional: true, description: 'By default, 25.' })
  limit?: number;
}
