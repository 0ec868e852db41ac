import { useMembers } from '../api/session';
import { Select } from '../ui';

export function OwnerSelect({ value, onChange }: { value: string; onChange: (member: string) => void }) {
  const members = useMembers().filter(({ id, status }) => status !== 'removed' || id === value);
  return (
    <Select
      label="Player"
      blank="Nobody"
      choices={members.map(({ id, name }) => [id, name])}
      {...{ value, onChange }}
    />
  );
}
