import { useGet } from '../api/queries';
import { DiceReports } from '../charts/DiceReports';
import { Card, Loaded } from '../ui';
import { useFight } from './context';
import { SideSeeds } from './SideSeeds';

export default function DiceTab() {
  const query = useGet(`${useFight().path}/dice`);
  return (
    <Loaded query={query}>
      {({ combatants }) => (
        <div className="columns">
          {combatants.map((one) => (
            <Card key={one.id} title={one.name}>
              <DiceReports dice={one} />
            </Card>
          ))}
          <SideSeeds />
        </div>
      )}
    </Loaded>
  );
}
