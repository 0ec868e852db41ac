import { useRulesets } from '../api/rulesets';
import { Select } from '../ui';

interface RulesetSelectProps {
  readonly value: string;
  readonly onChange: (ruleset: string) => void;
  /** The label of "any game". Without one, a game must be chosen. */
  readonly blank?: string;
}

export function RulesetSelect({ value, onChange, blank }: RulesetSelectProps) {
  const rulesets = useRulesets().data?.rulesets ?? [];
  return (
    <Select
      label="Game"
      required={blank === undefined}
      blank={blank ?? (value === '' ? 'Choose…' : undefined)}
      choices={rulesets.map(({ id, name, retired }) => [id, retired ? `${name} (retired)` : name])}
      {...{ value, onChange }}
    />
  );
}
