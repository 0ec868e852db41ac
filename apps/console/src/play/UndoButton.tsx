import { Undo2 } from 'lucide-react';
import { post } from '../api/client';
import { useGet } from '../api/queries';
import { useFight } from '../fight/context';
import { ConfirmButton } from '../ui';

/** Nothing, for someone who has nothing to undo. */
export function UndoButton() {
  const { path } = useFight();
  const undo = useGet(`${path}/moves`).data?.undo;
  if (!undo) return null;
  const { action, headline, rolled } = undo;
  return (
    <div className="row tools">
      {/* The key closes the question if another action comes while it is open. */}
      <ConfirmButton
        key={action}
        compact
        icon={Undo2}
        label={`Undo action ${action}`}
        title={`Undo action ${action}?`}
        send={() => post(`${path}/undo`, { action })}
      >
        {headline}. It is taken back, and may be played again.{rolled && ' Its roll stays on view.'}
      </ConfirmButton>
    </div>
  );
}
