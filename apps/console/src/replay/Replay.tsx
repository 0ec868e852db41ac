import { sameData, type View } from '#engine';
import { Flag, Link2 } from 'lucide-react';
import { useEffect, useRef, type CSSProperties } from 'react';
import { withQuery } from '../api/client';
import { DisputeButton } from '../disputes/DisputeButton';
import { useFight } from '../fight/context';
import { useNextActor } from '../play/use-next-actor';
import { StepTools } from '../rulings/StepTools';
import { Card, CopyButton, Empty, Loaded, Segments } from '../ui';
import { ActionList } from './ActionList';
import { Combatants } from './Combatants';
import { HealthChart } from './HealthChart';
import { useMarks } from './marks';
import { StepCard } from './StepCard';
import { Transport } from './Transport';
import { useMoment, type Moment } from './use-moment';
import { stateAfter, useTimeline, VIEW_NAMES, type Timeline } from './use-timeline';

/** `startAt` is the action to show when the address names none. By default it is the latest. */
export function Replay({ startAt }: { startAt?: number }) {
  const { fight } = useFight();
  const { action, view: chosen, arrivals, move } = useMoment(startAt);
  // Until there is a ruling, the fight as ruled is the fight as played.
  const views: readonly View[] = fight.rulings > 0 ? ['as-played', 'by-rules', 'as-ruled'] : ['as-played', 'by-rules'];
  const view = chosen && views.includes(chosen) ? chosen : fight.rulings > 0 ? 'as-ruled' : 'as-played';
  const query = useTimeline(view, { keepPrevious: true });

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (arrivals > 0) frame.current?.querySelector('.step')?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }, [arrivals]);

  return (
    <div ref={frame} aria-busy={query.isPlaceholderData}>
      <Loaded query={query}>{(timeline) => <Stage {...{ timeline, views, view, move }} asked={action} />}</Loaded>
    </div>
  );
}

interface StageProps {
  readonly timeline: Timeline;
  readonly views: readonly View[];
  readonly view: View;
  readonly asked: number | undefined;
  readonly move: (to: Moment) => void;
}

function Stage({ timeline, views, view, asked, move }: StageProps) {
  const { fight } = useFight();
  const marks = useMarks();
  const { length } = timeline.steps;
  const action = Math.min(asked ?? length, length);
  const step = timeline.steps[action - 1];
  const nextActor = useNextActor();
  const shown = stateAfter(timeline, action);
  const state = action === length && sameData(shown, fight.state) ? { ...shown, turn: nextActor } : shown;
  // Going to the end of a live fight is following it.
  const seek = (to: number) =>
    move({ action: to >= length && !fight.state.over ? undefined : Math.max(0, Math.min(to, length)) });
  const link = location.origin + withQuery(`/fights/${fight.id}`, { action, view }) + location.hash;
  return (
    <div className="replay">
      <section className="card player" aria-label="Course of the fight">
        <HealthChart {...{ timeline, marks, action, seek }} />
        <input
          type="range"
          aria-label="Moment in the fight"
          aria-valuetext={step ? `Action ${action} of ${length}: ${step.headline}` : 'The opening'}
          style={{ '--played': `${(100 * action) / Math.max(1, length)}%` } as CSSProperties}
          max={length}
          value={action}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <div className="row spread">
          <Transport {...{ action, length, marks, seek }} />
          <Segments
            label="View"
            choices={views.map((one) => [one, VIEW_NAMES[one]])}
            value={view}
            onChange={(one) => move({ view: one })}
          />
        </div>
      </section>
      {step ? (
        <StepCard step={step}>
          <div className="row tools">
            <CopyButton compact variant="quiet" icon={Link2} text={link}>
              Copy link
            </CopyButton>
            <DisputeButton compact variant="quiet" label="Contest this action" action={action} />
            <StepTools step={step} />
          </div>
        </StepCard>
      ) : (
        <Card className="step">
          <Empty icon={Flag} title="The opening">
            {length > 0
              ? 'Press play, or step through with the arrows.'
              : fight.state.over
                ? 'The fight ended before anyone had acted.'
                : 'Nobody has acted yet. Actions appear here as they are made.'}
          </Empty>
        </Card>
      )}
      <aside className="stack tight" aria-label="At this moment">
        <Combatants state={state} before={stateAfter(timeline, action - 1)} />
        <p className="keys hint">
          <kbd>←</kbd> <kbd>→</kbd> step <kbd>Space</kbd> play <kbd>N</kbd> next mark
        </p>
      </aside>
      <ActionList {...{ timeline, marks, action, seek }} />
    </div>
  );
}
