import { type Role, ROLES } from '#access';
import { MAX_MEMBER_NAME } from '#community';
import { ChangeDto, ChoiceField, NameField, TextField } from '../http/dto';

const MAX_KEY_LABEL = 80;

export class AddMemberDto {
  @NameField(MAX_MEMBER_NAME, { example: 'Wren' })
  name!: string;

  @ChoiceField(ROLES, { optional: true, description: 'By default, player.' })
  role?: Role;
}

export class UpdateMemberDto extends ChangeDto {
  @NameField(MAX_MEMBER_NAME, { optional: true })
  name?: string;

  @ChoiceField(ROLES, { optional: true })
  role?: Role;
}

export class IssueKeyDto {
  @TextField(MAX_KEY_LABEL, { optional: true, description: 'What the key is for.', example: 'my HUD' })
  label?: string;
}

export class AcceptInvitationDto extends IssueKeyDto {
  @TextField(200, { description: 'What follows `#token=` in the invitation link.' })
  token!: string;
}
