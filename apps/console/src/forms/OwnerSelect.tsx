import { useMembers } from '../api/session';
import { memberChoices } from '../lib/member-choices';
import { Select } from '../ui';

export function OwnerSelect({
  value,
  onChange,
  whole,
}: {
  value: string;
  onChange: (member: string) => void;
  whole?: boolean;
}) {
  const members = useMembers().filter(({ id, status }) => status !== 'removed' || id === value);
  return (
    <Select label="Player" whole={whole} blank="Nobody" choices={memberChoices(members)} {...{ value, onChange }} />
  );
}
