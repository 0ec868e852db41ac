import { useMembers } from '../api/session';
import { memberChoices } from '../lib/member-choices';
import { Select } from '../ui';

export function OwnerSelect({ value, onChange }: { value: string; onChange: (member: string) => void }) {
  const members = useMembers().filter(({ id, status }) => status !== 'removed' || id === value);
  return <Select label="Player" blank="Nobody" choices={memberChoices(members)} {...{ value, onChange }} />;
}
