import { entryOf, sameData } from '#engine';
import { Link } from 'react-router';
import { useMe } from '../api/session';
import { SheetFacts } from '../characters/SheetFacts';
import type { Schema } from '../forms/schema';
import { AmendSheetButton } from '../rulings/amendments';
import { RulingNotices } from '../rulings/Decided';
import { Card } from '../ui';
import { useFight } from './context';

export default function SheetsTab() {
  const { fight, ruleset, rulings } = useFight();
  const signedIn = useMe() !== undefined;
  const rules: Schema = ruleset?.houseRules ?? {};
  const changed = Object.entries(fight.options).filter(
    ([name, value]) => !sameData(value, entryOf(rules.properties, name)?.default),
  );
  return (
    <>
      <p className="muted">
        Sheets and house rules as this fight pinned them{fight.rulings > 0 && ', with its rulings applied'}. It{' '}
        {fight.mode === 'enforce' ? 'refuses' : 'records'} breaches, and its dice are{' '}
        {fight.dice === 'server' ? "the server's" : 'reported'}.
      </p>
      <div className="columns">
        {fight.combatants.map((one) => (
          <Card key={one.id} title={one.name} actions={<AmendSheetButton combatant={one} />}>
            <RulingNotices rulings={rulings} about={({ combatant }) => combatant === one.id} />
            <SheetFacts sheet={one.sheet} ruleset={ruleset} />
            {signedIn && one.character && <Link to={`/characters/${one.character}`}>Character page</Link>}
          </Card>
        ))}
        <Card title="House rules">
          {changed.length > 0 ? (
            <SheetFacts sheet={Object.fromEntries(changed)} />
          ) : (
            <p className="muted">All at the game's defaults.</p>
          )}
          <details>
            <summary>Every house rule</summary>
            <SheetFacts sheet={fight.options} />
          </details>
        </Card>
      </div>
    </>
  );
}
