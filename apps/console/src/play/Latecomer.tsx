import { type Data, isData, type RulesetDescription } from '#engine';
import { useFight } from '../fight/context';
import { asText, withEntry } from '../forms/schema';
import { sideWithMembers } from '../lib/sides';
import { Select } from '../ui';
import { idsFor } from './combatant-ids';
import { AddCombatant, CombatantCard } from './CombatantCard';
import { OwnStake } from './OwnStake';

interface LatecomerProps {
  readonly ruleset: RulesetDescription;
  /** A `join`. */
  readonly action: Data;
  readonly onChange: (action: Data) => void;
  readonly error: Error | null;
}

export function Latecomer({ ruleset, action, onChange, error }: LatecomerProps) {
  const { combatants } = useFight().fight;
  const { combatant } = action;
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const set = (value: Data) => {
    // An id that a side has for its name would put them on that side unasked.
    const [id] = idsFor([asText(value['name'])], [...combatants.map((one) => one.id), ...sides]);
    onChange({ ...action, combatant: { ...value, id } });
  };
  if (!isData(combatant))
    return <AddCombatant ruleset={ruleset} except={combatants.map(({ character }) => character)} onAdd={set} />;

  // Null is a side of their own, which is never had for want of choosing.
  const options = [...sides, null];
  const chosen = options.findIndex((side) => side === combatant['side']);
  const remove = () => onChange(withEntry(action, 'combatant', undefined));
  return (
    <>
      <CombatantCard {...{ ruleset, error }} value={combatant} onChange={set} onRemove={remove}>
        <Select
          label="Side"
          whole
          required
          blank="Choose…"
          choices={options.map((side, place) => [
            String(place),
            side === null ? 'Their own, against everyone' : sideWithMembers(combatants, side),
          ])}
          value={chosen === -1 ? '' : String(chosen)}
          onChange={(place) => set(withEntry(combatant, 'side', place ? options[Number(place)] : undefined))}
        />
      </CombatantCard>
      <OwnStake combatants={[combatant]} />
    </>
  );
}
