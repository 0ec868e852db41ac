import { Link } from 'react-router';
import { withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { RatingChart } from '../charts/RatingChart';
import { labelOf } from '../lib/words';
import { Figures, Loaded, When } from '../ui';
import { RatingChange } from './RatingChange';
import type { StoryPath } from './paths';

const FIGHTS_CHARTED = 100;

/** How one character or faction came by its rating. `path` is its place on a board. */
export function RatingStory({ path }: { path: StoryPath }) {
  const query = useGet(withQuery(path, { limit: FIGHTS_CHARTED }));
  return (
    <Loaded query={query}>
      {({ entry, changes, next }) =>
        !entry ? (
          <p className="muted">
            Not rated yet. A finished PvP fight against another player's registered character counts, but not while it
            is disputed, unconfirmed or waiting for staff.
          </p>
        ) : (
          <>
            <Figures
              of={{
                Rating: Math.round(entry.rating),
                Rank: `#${entry.rank}`,
                Peak: Math.round(entry.peak),
                'Best streak': entry.bestStreak,
              }}
            />
            {entry.provisional && <p className="hint">Provisional: too few fights have counted yet.</p>}
            <RatingChart changes={changes} />
            <details>
              <summary>Why it changed{next !== null && `, over the last ${changes.length} fights`}</summary>
              <ul className="list">
                {changes.map((change) => (
                  <RatingChange key={change.encounter} change={change}>
                    <Link to={`/fights/${change.encounter}`}>
                      {labelOf(change.outcome)}, <When time={change.endedAt} dayOnly />
                    </Link>
                  </RatingChange>
                ))}
              </ul>
            </details>
          </>
        )
      }
    </Loaded>
  );
}
