import { X } from 'lucide-react';
import type { Data, RulesetDescription } from '#engine';
import { CharacterPicker } from '../forms/CharacterPicker';
import { asText, withEntry } from '../forms/schema';
import { Button, Card, Select } from '../ui';
import { Rollers } from './Rollers';

const SIDES = ['Side 1', 'Side 2', 'Side 3', 'Side 4'].map((side) => [side, side] as const);

interface OwnCastProps {
  readonly ruleset: RulesetDescription;
  readonly combatants: readonly Data[];
  readonly onChange: (combatants: readonly Data[]) => void;
}

/** The fighters of a submitted log: registered characters alone, each with their approved sheet. */
export function OwnCast({ ruleset, combatants, onChange }: OwnCastProps) {
  const add = (combatant: Data) => onChange([...combatants, combatant]);
  const hasSides = combatants.length > 2 || combatants.some(({ side }) => side !== undefined);
  return (
    <Card title="Fighters">
      <p className="muted">
        Pick your character and everyone else who fought. Each is judged by the sheet that staff had approved. In a game
        with no initiative, pick them in the order of play.
      </p>
      <Rollers ruleset={ruleset} onAdd={add} />
      <ul className="list">
        {combatants.map((combatant, index) => (
          <li key={asText(combatant['character'])} className="row">
            <strong className="grow">{asText(combatant['name'])}</strong>
            {hasSides && (
              <Select
                label={`Side of ${asText(combatant['name'])}`}
                blank="Their own"
                choices={SIDES}
                value={asText(combatant['side'])}
                onChange={(side) => onChange(combatants.with(index, withEntry(combatant, 'side', side || undefined)))}
              />
            )}
            <Button
              compact
              variant="quiet"
              icon={X}
              aria-label={`Remove ${asText(combatant['name'])}`}
              onClick={() => onChange(combatants.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <CharacterPicker
        approved
        label="Add a registered character"
        ruleset={ruleset.id}
        except={combatants.map(({ character }) => character)}
        onPick={({ id, name }) => add({ character: id, name })}
      />
    </Card>
  );
}
