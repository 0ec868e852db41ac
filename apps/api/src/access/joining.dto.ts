import { MAX_MEMBER_NAME } from '#community';
import { IntegerField, NameField, TextField } from '../http/dto';
import { FlagField } from '../http/query-fields';

export class InvitationListQuery {
  @FlagField('Checks every row and invites nobody.')
  dryRun?: boolean;

  @TextField(40, { optional: true, description: 'Only if the guess is wrong.', example: 'windows-1252' })
  encoding?: string;
}

export class JoiningLinkDto {
  @IntegerField(1, 365, { optional: true, description: 'How long it works. By default, 30.' })
  days?: number;
}

export class AskToJoinDto {
  @TextField(200, { description: 'What follows `#token=` in the joining link.' })
  token!: string;

  @NameField(MAX_MEMBER_NAME, { example: 'Wren' })
  name!: string;

  @TextField(300, { optional: true, description: 'How staff know you.' })
  note?: string;
}
