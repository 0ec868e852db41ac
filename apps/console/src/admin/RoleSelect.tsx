import type { Role } from '#access';
import { labelOf } from '../lib/words';
import { Select } from '../ui';

const DUTIES: Readonly<Record<Role, string>> = {
  player: 'Plays their own characters, and contests their own fights.',
  recorder: 'Also runs and enters fights for others: a GM or a bot.',
  staff: 'Also reads every fight, approves sheets and rules on disputes.',
  admin: 'Also manages members, house rules and seasons.',
};

interface RoleProps {
  readonly label?: string;
  readonly roles: readonly Role[];
  readonly value: Role;
  readonly onChange: (role: Role) => void;
}

export function RoleSelect({ label = 'Role', roles, value, onChange }: RoleProps) {
  return (
    <Select
      {...{ label, value }}
      hint={DUTIES[value]}
      choices={roles.map((role) => [role, labelOf(role)])}
      onChange={(chosen) => onChange(roles.find((role) => role === chosen) ?? value)}
    />
  );
}
