import type { EncounterSummary } from '@application/search/search.types';
import { Link } from 'react-router';
import { versus } from '#engine';

/** Those of a character's fights that its rating still waits for, each with why. */
export function HeldOut({ fights }: { fights: readonly EncounterSummary[] }) {
  return fights
    .filter(({ heldOut }) => heldOut !== undefined)
    .map(({ id, title, combatants, heldOut }) => (
      <p key={id} className="small">
        <Link to={`/fights/${id}/audit`}>{title ?? versus(combatants)}</Link> does not count yet. {heldOut}
      </p>
    ));
}
