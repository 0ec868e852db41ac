import type { Data, RulesetDescription } from '#engine';
import { SchemaForm } from '../forms/SchemaForm';

export const SIDES = ['First', 'Second'] as const;

interface TwoSheetsProps {
  readonly game: RulesetDescription;
  readonly sheets: readonly Data[];
  readonly onChange: (sheets: Data[]) => void;
  readonly error: Error | null;
}

export function TwoSheets({ game, sheets, onChange, error }: TwoSheetsProps) {
  return SIDES.map((side, index) => (
    <fieldset key={side} className="group">
      <legend>{side} fighter</legend>
      <SchemaForm
        schema={game.sheet}
        path={`sheets[${index}]`}
        value={sheets[index] ?? {}}
        onChange={(sheet) => onChange(sheets.with(index, sheet))}
        error={error}
      />
    </fieldset>
  ));
}
