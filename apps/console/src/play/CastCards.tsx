import { useState } from 'react';
import type { Data, RulesetDescription } from '#engine';
import { asText, withEntry } from '../forms/schema';
import { Notice, Select, TextField } from '../ui';
import { allied, sideInWords, sidesIn } from './cast';
import { CombatantCard } from './CombatantCard';

interface CastProps {
  readonly cast: readonly Data[];
  readonly onChange: (cast: readonly Data[]) => void;
}

/** A card for each of those who open a fight. */
export function CastCards({
  ruleset,
  error,
  cast,
  onChange,
}: CastProps & { ruleset: RulesetDescription; error: Error | null }) {
  return cast.map((value, index) => (
    <CombatantCard
      key={index}
      {...{ ruleset, index, value, error }}
      onChange={(changed) => onChange(cast.with(index, changed))}
      onRemove={() => onChange(cast.toSpliced(index, 1))}
    >
      <SideFields {...{ cast, onChange, index, value }} />
    </CombatantCard>
  ));
}

const [OWN, NAMED] = ['', 'named'];

function SideFields({ cast, onChange, index, value }: CastProps & { index: number; value: Data }) {
  // Those whose side is being named. As it is typed, the name may pass through being empty, or another side's.
  const [naming, setNaming] = useState<readonly number[]>();
  const sides = sidesIn(cast);
  const typed = asText(value['side']);
  // A side belongs to the first who is on it: they name it, and the others choose it.
  const others = sides.filter(({ members }) => members[0] !== index);
  const joined = others.find(({ members }) => members.includes(index));
  const chosen = naming || (typed && !joined) ? NAMED : joined ? String(joined.members[0]) : OWN;

  const setSide = (side: string, of: readonly number[]) =>
    onChange(cast.map((one, place) => (of.includes(place) ? withEntry(one, 'side', side || undefined) : one)));
  const choose = (choice: string) => {
    setNaming(choice === NAMED ? [index] : undefined);
    if (choice === OWN || choice === NAMED) setSide('', [index]);
    else onChange(allied(cast, index, Number(choice)));
  };
  const followers = sides.find(({ members }) => members[0] === index)?.members ?? [index];
  return (
    <>
      <Select
        label="Side"
        blank="Their own"
        choices={[
          ...others.map((side) => [String(side.members[0]), `With ${sideInWords(cast, side)}`] as const),
          [NAMED, 'A side with a name'],
        ]}
        value={chosen}
        onChange={choose}
      />
      {chosen === NAMED && (
        <TextField
          label="Name of the side"
          required
          value={typed}
          onFocus={() => setNaming(followers)}
          onBlur={() => setNaming(typed ? undefined : naming)}
          onChange={(side) => setSide(side, naming ?? [index])}
        />
      )}
    </>
  );
}

/** Who is against whom, as it stands. */
export function Sides({ cast }: Pick<CastProps, 'cast'>) {
  const sides = sidesIn(cast);
  if (sides.length === 1) return <OneSide />;
  return (
    sides.length > 1 && <p className="muted">Sides: {sides.map((side) => sideInWords(cast, side)).join(' vs ')}</p>
  );
}

export function OneSide() {
  return <Notice tone="warn">This fight has only one side, so there is nobody to fight until a foe joins.</Notice>;
}
