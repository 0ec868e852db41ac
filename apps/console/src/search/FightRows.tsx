import type { EncounterSummary } from '@application/search/search.types';
import { Link } from 'react-router';
import { versus } from '#engine';
import { useRulesetName } from '../api/rulesets';
import { StateBadge } from '../disputes/StateBadge';
import { LEFT_OPEN } from '../fight/outcome';
import { sideLabel } from '../lib/sides';
import { counted, kindOfFight } from '../lib/words';
import { Badge, When } from '../ui';

const RESULTS = { unfinished: 'In progress', draw: 'A draw', annulled: 'Annulled', won: 'Won' };

export function FightRows({ fights }: { fights: readonly EncounterSummary[] }) {
  const gameOf = useRulesetName();
  return (
    <ul className="list">
      {fights.map(
        ({
          id,
          title,
          tags,
          ruleset,
          kind,
          date,
          result,
          winner,
          suspendedFrom,
          openFindings,
          doubts,
          complaint,
          standing,
          combatants,
          confirmation,
        }) => (
          <li key={id} className="row spread linked">
            <div>
              <Link className="plain" to={`/fights/${id}`}>
                {title ?? versus(combatants)}
              </Link>
              <p className="muted small">
                {title !== null && `${versus(combatants)} · `}
                {gameOf(ruleset)} · {kindOfFight(kind)} · <When time={date} dayOnly />
                {tags.map((tag) => ` · ${tag}`)}
              </p>
            </div>
            <div className="row chips">
              {complaint && standing && <StateBadge {...{ complaint, standing }} lead="Dispute: " />}
              {confirmation === 'held' && result !== 'unfinished' && <Badge tone="warn">Awaits confirmation</Badge>}
              {openFindings > 0 && <Badge tone="bad">{counted(openFindings, 'finding')}</Badge>}
              {doubts > 0 && <Badge>{counted(doubts, 'doubt')}</Badge>}
              {suspendedFrom === undefined ? (
                <Badge tone={result === 'unfinished' ? 'accent' : 'neutral'}>
                  {winner === null ? RESULTS[result] : `Won by ${sideLabel(combatants, winner)}`}
                </Badge>
              ) : (
                <Badge tone="warn">{LEFT_OPEN}</Badge>
              )}
            </div>
          </li>
        ),
      )}
    </ul>
  );
}
