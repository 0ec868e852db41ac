import { Plus } from 'lucide-react';
import { Link } from 'react-router';
import { useRulesetName } from '../api/rulesets';
import { useOwnCharacters } from '../characters/use-own-characters';
import { Badge, Card, LinkButton, Loaded } from '../ui';

export function OwnCharacters() {
  const [query, gameOf] = [useOwnCharacters(), useRulesetName()];
  const add = (
    <LinkButton compact icon={Plus} to="/characters/new">
      New character
    </LinkButton>
  );
  return (
    <Card title="Your characters" actions={add}>
      <Loaded query={query}>
        {({ characters }) =>
          characters.length === 0 ? (
            <p className="muted">Register one. Once staff have approved its sheet, you can fight without them.</p>
          ) : (
            <ul className="list">
              {characters.map(({ id, name, ruleset, pending, rejected }) => (
                <li key={id} className="row spread linked">
                  <div>
                    <Link className="plain" to={`/characters/${id}`}>
                      {name}
                    </Link>
                    <p className="muted small">{gameOf(ruleset)}</p>
                  </div>
                  {pending && <Badge tone="warn">Sheet waiting</Badge>}
                  {rejected !== null && <Badge tone="bad">Sheet rejected</Badge>}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
