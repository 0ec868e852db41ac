import { useFight } from '../fight/context';
import { sideIn } from '../fight/outcome';
import { ChangeButton } from './ChangeButton';

/** Changes to the result as a whole. */
export function ResultTools({ mayResume = false }: { mayResume?: boolean }) {
  const { state, combatants, suspendedFrom } = useFight().fight;
  const sides = [...new Set(combatants.map(({ side }) => side))];
  return (
    <div className="row">
      {(mayResume || suspendedFrom !== undefined) && (
        <ChangeButton change={{ type: 'resume' }}>Resume play</ChangeButton>
      )}
      {sides.map((winner) => (
        <ChangeButton
          key={winner}
          change={{ type: 'declare', winner }}
        >{`Win for ${sideIn(state, winner)}`}</ChangeButton>
      ))}
      <ChangeButton change={{ type: 'declare', winner: null }}>Draw</ChangeButton>
      <ChangeButton change={{ type: 'annul' }} hint="It counts for nothing, but stays on the record">
        Annul
      </ChangeButton>
    </div>
  );
}
