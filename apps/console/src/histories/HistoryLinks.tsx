import { Link } from 'react-router';
import { useMe, useRole } from '../api/session';
import { useFight } from '../fight/context';
import { Card } from '../ui';

/** From a fight to the histories that the reader may see: their own or, for staff, all its players'. */
export function HistoryLinks() {
  const [me, isStaff] = [useMe(), useRole('staff')];
  const { combatants } = useFight().fight;
  const shown = combatants.filter(
    ({ owner }, index) =>
      owner !== undefined &&
      (isStaff || owner === me?.id) &&
      combatants.findIndex((one) => one.owner === owner) === index,
  );
  if (shown.length === 0) return null;
  return (
    <Card title="Findings across fights">
      <ul className="list">
        {shown.map(({ id, name, owner = '' }) => (
          <li key={id}>
            <Link to={`/members/${owner}/findings`}>{owner === me?.id ? 'Your own' : `The player of ${name}`}</Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
