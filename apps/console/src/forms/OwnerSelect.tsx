import { useMembers } from '../api/session';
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
    <Select
      label="Player"
      whole={whole}
      blank="Nobody"
      choices={members.map(({ id, name }) => [id, name])}
      {...{ value, onChange }}
    />
  );
}
