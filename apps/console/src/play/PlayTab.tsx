import { keepPreviousData } from '@tanstack/react-query';
import { Hourglass, Trophy } from 'lucide-react';
import { useGet } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { useFight } from '../fight/context';
import { outcomeInWords } from '../fight/outcome';
import { Combatants } from '../replay/Combatants';
import { StepCard } from '../replay/StepCard';
import { Card, Empty, LinkButton, Loaded } from '../ui';
import { ActionForm } from './ActionForm';
import { OneSide } from './CastCards';
import { SeedForm } from './SeedForm';
import { UndoButton } from './UndoButton';
import { useBegunAction } from './use-next-action';
import { useNextActor } from './use-next-actor';

export default function PlayTab() {
  const { path, fight } = useFight();
  const turn = useNextActor();
  const latest = useGet(`${path}/replay?limit=1&states=true`, { placeholderData: keepPreviousData }).data;
  const step = latest?.steps[0];
  return (
    <div className="table-top">
      <div className="stack">
        {fight.state.over ? <Ending /> : new Set(fight.combatants.map(({ side }) => side)).size === 1 && <OneSide />}
        <NextAction />
        <SeedForm />
      </div>
      <div aria-live="polite">
        {step ? (
          <StepCard step={step}>
            <UndoButton />
          </StepCard>
        ) : (
          <Card>
            <Empty icon={Hourglass} title="Nobody has acted yet">
              The latest action will show here.
            </Empty>
          </Card>
        )}
      </div>
      <Combatants
        state={{ ...fight.state, turn }}
        before={latest?.revision === fight.revision ? latest.start : undefined}
      />
    </div>
  );
}

function Ending() {
  const { home, fight } = useFight();
  return (
    <Card>
      <Empty
        icon={Trophy}
        title={outcomeInWords(fight.state)}
        action={
          <LinkButton variant="primary" to={`${home}?action=0`}>
            Watch the replay
          </LinkButton>
        }
      >
        The fight is over, and its record is sealed.
      </Empty>
    </Card>
  );
}

function NextAction() {
  const { path, fight } = useFight();
  const moves = useGet(`${path}/moves`);
  const ruleset = useRuleset(fight.ruleset, fight.rulesetVersion);
  // The end may come while someone is typing.
  const { isBegun } = useBegunAction();
  if (fight.state.over && !isBegun) return null;
  if (fight.you.actsFor.length === 0)
    return (
      <Card>
        <Empty title="You have nobody in this fight">You can follow it from here, or in the replay.</Empty>
      </Card>
    );
  return (
    <Card title="Next action">
      <Loaded query={ruleset}>
        {(game) => <Loaded query={moves}>{(legal) => <ActionForm ruleset={game} moves={legal} />}</Loaded>}
      </Loaded>
    </Card>
  );
}
