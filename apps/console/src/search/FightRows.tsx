import type { EncounterSummary } from '@application/search/search.types';
import { Link } from 'react-router';
import { useRulesetName } from '../api/rulesets';
import { sideLabel, versus } from '../lib/sides';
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
          ruleset,
          kind,
          date,
          result,
          winner,
          findings,
          doubts,
          dispute,
          ofAppeal,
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
              </p>
            </div>
            <div className="row chips">
              {dispute !== null && dispute !== 'none' && (
                <Badge tone={dispute === 'open' ? 'warn' : dispute === 'upheld' ? 'ruling' : 'neutral'}>
                  {ofAppeal ? 'Appeal' : 'Dispute'} {dispute}
                </Badge>
              )}
              {confirmation === 'held' && result !== 'unfinished' && <Badge tone="warn">Awaits confirmation</Badge>}
              {findings > 0 && <Badge tone="bad">{counted(findings, 'finding')}</Badge>}
              {doubts > 0 && <Badge>{counted(doubts, 'doubt')}</Badge>}
              <Badge tone={result === 'unfinished' ? 'accent' : 'neutral'}>
                {winner === null ? RESULTS[result] : `Won by ${sideLabel(combatants, winner)}`}
              </Badge>
            </div>
          </li>
        ),
      )}
    </ul>
  );
}
