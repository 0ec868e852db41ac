import { HideButton } from '../hiding/HideButton';
import { WhyHidden } from '../hiding/WhyHidden';
import { Card, Quote } from '../ui';
import { useFight } from './context';
import { sideIn } from './outcome';

export function SideSeeds() {
  const { seeds, state } = useFight().fight;
  const added = seeds.flatMap(({ sideSeeds }) => sideSeeds);
  if (added.length === 0) return null;
  return (
    <Card title="Words added to the dice">
      {added.map(({ side, seed, hidden }, index) =>
        hidden ? (
          <WhyHidden key={index} text={{ what: 'seed', side }} />
        ) : (
          <div key={index} className="row spread">
            <Quote caption={`From ${sideIn(state, side)}`}>{seed}</Quote>
            <HideButton text={{ what: 'seed', side }} label="Hide the words" />
          </div>
        ),
      )}
    </Card>
  );
}
