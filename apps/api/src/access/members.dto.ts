import { type Role, ROLES } from '#access';
import { ChoiceField, NameField, TextField } from '../http/dto';

const MAX_NAME_LENGTH = 80;

export class AddMemberDto {
  @NameField(MAX_NAME_LENGTH, { example: 'Wren' })
  name!: string;

  @ChoiceField(ROLES, { optional: true, description: 'By default, player.' })
  role?: Role;
}

export class UpdateMemberDto {
  @NameField(MAX_NAME_LENGTH, { optional: true })
  name?: string;

  @ChoiceField(ROLES, { optional: true })
  role?: Role;
}

export class IssueKeyDto {
  @TextField(MAX_NAME_LENGTH, { optional: true, description: 'What the key is for.', example: 'my HUD' })
  label?: string;
}

export class AcceptInvitationDto extends IssueKeyDto {
  @TextField(200, { description: 'What follows `#token=` in the invitation link.' })
  token!: string;
}
