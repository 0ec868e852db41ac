import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Data, type RulesetDescription, sameData } from '#engine';
import { CharacterPicker } from '../forms/CharacterPicker';
import { OwnerSelect } from '../forms/OwnerSelect';
import { asData, asText, type Schema, withEntry } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { Badge, Button, TextField } from '../ui';

const COORDINATE: Schema = { type: 'number' };
const PLACING: Readonly<Record<string, Schema>> = {
  npc: { type: 'boolean', default: false },
  at: { type: 'array', format: 'point', prefixItems: [COORDINATE, COORDINATE] },
};
const CARRYING = {
  carry: { type: 'boolean', description: 'Whether they bring the harm of earlier fights. No starts them fresh.' },
};

export const hasBlankSheet = (combatant: Data): boolean => sameData(combatant['sheet'], {});

interface CombatantCardProps {
  readonly ruleset: RulesetDescription;
  /** Their place in the opening cast. Absent for someone who joins later. */
  readonly index?: number;
  readonly value: Data;
  readonly onChange: (combatant: Data) => void;
  readonly onRemove: () => void;
  readonly error: Error | null;
  /** The fields that choose their side. */
  readonly children: ReactNode;
}

/** A registered character, or someone made up for this fight with a sheet of their own. */
export function CombatantCard({ ruleset, index, value, onChange, onRemove, error, children }: CombatantCardProps) {
  const registered = 'character' in value;
  const [beganBlank] = useState(() => hasBlankSheet(value));
  const [label, path] =
    index === undefined ? ['Latecomer', 'combatant'] : [`Combatant ${index + 1}`, `combatants[${index}]`];

  const text = (name: string) => ({
    value: asText(value[name]),
    onChange: (typed: string) => onChange(withEntry(value, name, typed || undefined)),
  });
  return (
    <fieldset className="group stack">
      <legend className="row">
        {registered ? (
          <>
            {asText(value['name'])} <Badge tone="accent">Registered</Badge>
          </>
        ) : (
          label
        )}
        <Button compact variant="quiet" icon={X} aria-label={`Remove ${label}`} onClick={onRemove} />
      </legend>
      <div className="fields roomy">
        {!registered && <TextField label="Name" required {...text('name')} />}
        {children}
        {!registered && <OwnerSelect {...text('owner')} />}
        <SchemaForm
          schema={{ properties: { ...PLACING, ...(registered && CARRYING) } }}
          {...{ path, value, onChange, error }}
        />
      </div>
      {!registered && (
        <details open={beganBlank || error !== null || undefined}>
          <summary>
            {sameData(value['sheet'], ruleset.exampleSheet) ? 'Sheet, filled in with an example' : 'Sheet'}
          </summary>
          <SchemaForm
            schema={ruleset.sheet}
            path={`${path}.sheet`}
            value={asData(value['sheet'])}
            onChange={(sheet) => onChange({ ...value, sheet })}
            error={error}
          />
        </details>
      )}
    </fieldset>
  );
}

interface AddCombatantProps {
  readonly ruleset: RulesetDescription;
  /** The characters who are in the fight already. */
  readonly except: readonly unknown[];
  readonly onAdd: (combatant: Data) => void;
  /** What someone unregistered starts with. By default, the game's example. */
  readonly sheet?: Data;
}

export function AddCombatant({ ruleset, except, onAdd, sheet = ruleset.exampleSheet }: AddCombatantProps) {
  return (
    <>
      <CharacterPicker
        label="Add a registered character"
        ruleset={ruleset.id}
        approved
        except={except}
        onPick={({ id, name, owner }) => onAdd({ character: id, name, owner: owner?.id })}
      />
      <div className="row">
        <Button icon={Plus} onClick={() => onAdd({ sheet })}>
          Add someone unregistered
        </Button>
      </div>
    </>
  );
}
