import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import type { CharacterSummary } from '#characters';
import { withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { useSettled } from '../lib/use-settled';
import { Button, ErrorNotice, TextField } from '../ui';

const SHOWN = 8;
const SIFTED = 100;

interface CharacterPickerProps {
  readonly label?: string;
  readonly ruleset?: string;
  /** Only those who can fight, since a sheet of theirs has been approved. */
  readonly approved?: true;
  /** Ids to leave out. */
  readonly except?: readonly unknown[];
  /** Leaves out more, by what only the caller knows. */
  readonly offers?: (character: CharacterSummary) => boolean;
  readonly onPick: (character: CharacterSummary) => void;
}

export function CharacterPicker({
  label = 'Find a character',
  ruleset,
  approved,
  except = [],
  offers,
  onPick,
}: CharacterPickerProps) {
  const [typed, setTyped] = useState('');
  const path = withQuery('/v1/characters', {
    q: useSettled(typed.trim()),
    ruleset,
    approved,
    limit: (offers ? SIFTED : SHOWN) + except.length,
  });
  const { data, error } = useGet(path, { placeholderData: keepPreviousData });
  const found = data?.characters.filter((one) => !except.includes(one.id) && (offers?.(one) ?? true)).slice(0, SHOWN);
  return (
    <div className="stack tight">
      <TextField
        label={label}
        type="search"
        placeholder="Part of a name"
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ErrorNotice error={error} />
      <div className="row chips">
        {found?.map((character) => (
          <Button key={character.id} compact onClick={() => onPick(character)}>
            {character.name}
          </Button>
        ))}
        {found?.length === 0 && (
          <span className="hint">No {approved ? 'approved' : 'registered'} character matches.</span>
        )}
      </div>
    </div>
  );
}
