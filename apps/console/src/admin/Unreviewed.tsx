import type { UnreviewedFight } from '@application/standings/standings.types';
import { Link } from 'react-router';
import { versus } from '#engine';
import { post } from '../api/client';
import { usePages } from '../api/queries';
import { Badge, Card, ConfirmButton, Loaded, Notice, ShowMore, When } from '../ui';
import { Recused } from './Recused';

export function Unreviewed() {
  const query = usePages('/v1/unreviewed');
  const fights = query.data?.pages.flatMap((page) => page.fights) ?? [];
  return (
    <Card title="Decided by a breach">
      <Loaded query={query}>
        {() =>
          fights.length === 0 ? (
            <Notice tone={query.hasNextPage ? 'neutral' : 'good'}>
              {query.hasNextPage ? 'None among the latest fights with findings.' : 'No such fight waits for staff.'}
            </Notice>
          ) : (
            <>
              <p className="muted">
                Staff have not settled these. Decide its dispute if one has any. Otherwise rule on it, or let it stand.
              </p>
              <ul className="list">
                {fights.map((fight) => (
                  <Row key={fight.encounter} fight={fight} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </Card>
  );
}

function Row({
  fight: { encounter, title, combatants, date, finding, held, dispute, recusal },
}: {
  fight: UnreviewedFight;
}) {
  return (
    <li className="stack tight">
      <div className="row">
        <span className="grow">
          <Link to={`/fights/${encounter}?action=${finding.action}`}>{title ?? versus(combatants)}</Link>{' '}
          <span className="muted small">
            <When time={date} dayOnly />
          </span>
        </span>
        {held && <Badge tone="warn">Held out</Badge>}
        {recusal ? (
          <Recused why={recusal} />
        ) : dispute ? (
          <Link to={`/disputes/${dispute}`}>Decide its open dispute</Link>
        ) : (
          <ConfirmButton
            compact
            label="Let it stand"
            row={encounter}
            reason="Reason"
            send={(reason) => post(`/v1/encounters/${encounter}/review`, { reason })}
          >
            The result stays as it was played, and the finding stays in the audit.
          </ConfirmButton>
        )}
      </div>
      <p className="small">
        Action {finding.action}: {finding.message}
      </p>
    </li>
  );
}
