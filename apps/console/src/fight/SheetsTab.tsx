import { Link } from 'react-router';
import { useMe } from '../api/session';
import { SheetFacts } from '../characters/SheetFacts';
import { AmendSheetButton } from '../rulings/amendments';
import { Card } from '../ui';
import { useFight } from './context';

export default function SheetsTab() {
  const { fight, ruleset } = useFight();
  const signedIn = useMe() !== undefined;
  return (
    <>
      <p className="muted">
        Sheets and house rules as this fight pinned them. It {fight.mode === 'enforce' ? 'refuses' : 'records'}{' '}
        breaches, and its dice are {fight.dice === 'server' ? "the server's" : 'reported'}.
      </p>
      <div className="columns">
        {fight.combatants.map((one) => (
          <Card key={one.id} title={one.name} actions={<AmendSheetButton combatant={one} />}>
            <SheetFacts sheet={one.sheet} secretParts={ruleset?.secretParts} />
            {signedIn && one.character && <Link to={`/characters/${one.character}`}>Character page</Link>}
          </Card>
        ))}
        <Card title="House rules">
          <SheetFacts sheet={fight.options} />
        </Card>
      </div>
    </>
  );
}
