import { useState } from 'react';
import { Link } from 'react-router';
import type { ListedCharacter } from '#characters';
import { Saved } from '../lib/saved';
import { Button, Notice } from '../ui';
import { useOwnCharacters } from './use-own-characters';

/** Tells a member, on whichever page they are, that a sheet of theirs was rejected. */
export function Rejections() {
  const mine = useOwnCharacters().data?.characters ?? [];
  return mine
    .filter(({ rejected }) => rejected !== null)
    .map((character) => <Rejection key={`${character.id} ${character.rejected}`} {...character} />);
}

function Rejection({ id, name, rejected }: ListedCharacter) {
  const [lastSeen] = useState(() => new Saved(`rejection-seen.${id}`));
  const [isSeen, setSeen] = useState(lastSeen.get() === String(rejected));
  const dismiss = () => {
    lastSeen.set(String(rejected));
    setSeen(true);
  };
  if (isSeen) return null;
  return (
    <div role="status" className="page-notice">
      <Notice tone="warn">
        <div className="row spread">
          <p>
            Staff rejected the new sheet for <bdi>{name}</bdi>.{' '}
            <Link to={`/characters/${id}`} onClick={dismiss}>
              See why
            </Link>
          </p>
          <Button compact onClick={dismiss}>
            Dismiss
          </Button>
        </div>
      </Notice>
    </div>
  );
}
