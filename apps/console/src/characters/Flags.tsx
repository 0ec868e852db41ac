import { useState } from 'react';
import { Link } from 'react-router';
import type { CharacterNote, CharacterState } from '#characters';
import { versus } from '#engine';
import { useGet } from '../api/queries';
import { counted } from '../lib/words';
import { Notice, When } from '../ui';

export function Flags({ flags, notes }: Pick<CharacterState, 'flags' | 'notes'>) {
  return (
    <>
      <Remarks noun="flag" remarks={flags} />
      <Remarks noun="note" remarks={notes} />
    </>
  );
}

function Remarks({ noun, remarks }: { noun: 'flag' | 'note'; remarks: readonly CharacterNote[] }) {
  const [isOpen, setOpen] = useState(false);
  if (remarks.length === 0) return null;
  return (
    <Notice tone={noun === 'flag' ? 'warn' : 'neutral'}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{counted(remarks.length, noun)} on this character's fights</summary>
        <ul>{isOpen && remarks.map((remark, index) => <Remark key={index} {...remark} />)}</ul>
      </details>
    </Notice>
  );
}

/** Only those who may read a fight learn its title. Anyone else knows it by its date. */
function Remark({ encounter, startedAt, message }: CharacterNote) {
  const fight = useGet(`/v1/encounters/${encounter}`).data;
  return (
    <li>
      {fight ? <Link to={`/fights/${encounter}`}>{fight.title ?? versus(fight.combatants)}</Link> : 'A fight'},{' '}
      <When time={startedAt} />. {message}
    </li>
  );
}
