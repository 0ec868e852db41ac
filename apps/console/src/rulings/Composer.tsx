import { Eye, Gavel, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useFight } from '../fight/context';
import { Button, Dialog } from '../ui';
import { changeInWords } from './change-words';
import { DraftContext, subjectOf, type Draft, type DraftChange } from './draft';
import { PreviewForm } from './PreviewForm';
import { Report } from './Report';

interface ComposerProps {
  /** The dispute that a ruling made here settles. */
  readonly dispute: string | undefined;
  /** Staff may choose to leave that dispute open. */
  readonly optional?: boolean;
  readonly children: ReactNode;
}

/** Lets staff put a ruling together from buttons anywhere inside it. Nothing is stored until they confirm its preview. */
export function Composer({ dispute, optional, children }: ComposerProps) {
  const { fight } = useFight();
  const [changes, setChanges] = useState<readonly DraftChange[]>([]);
  // Kept here, so that going back to change the ruling does not lose it.
  const [reason, setReason] = useState('');
  const [previewing, setPreviewing] = useState(false);
  const [made, setMade] = useState<string>();

  const draft = useMemo((): Draft => {
    const without = (change: DraftChange) => changes.filter((other) => subjectOf(other) !== subjectOf(change));
    return {
      changes,
      add: (change) => setChanges([...without(change), change]),
      drop: (change) => setChanges(without(change)),
    };
  }, [changes]);
  const onMade = (ruling: string) => {
    setChanges([]);
    setReason('');
    setPreviewing(false);
    setMade(ruling);
  };

  return (
    <DraftContext value={fight.you.judges ? draft : undefined}>
      {children}
      {changes.length > 0 && <Tray draft={draft} onPreview={() => setPreviewing(true)} />}
      {previewing && (
        <Dialog title="What this ruling would do" onClose={() => setPreviewing(false)}>
          <PreviewForm {...{ changes, dispute, optional, reason, setReason, onMade }} />
        </Dialog>
      )}
      {made && (
        <Dialog title={`Ruling ${made} is on the record`} onClose={() => setMade(undefined)}>
          <p>The fight as played stays on view beside it. Post the report where the players will see it.</p>
          <Report ruling={made} />
        </Dialog>
      )}
    </DraftContext>
  );
}

function Tray({ draft, onPreview }: { draft: Draft; onPreview: () => void }) {
  const { state } = useFight().fight;
  return (
    <section className="tray row tone-ruling" aria-label="Ruling in draft">
      <strong className="row toned wide-only">
        <Gavel />
        Ruling in draft
      </strong>
      <ul className="row grow">
        {draft.changes.map((change) => (
          <li key={subjectOf(change)}>
            <Button compact aria-label={`Take out: ${changeInWords(change, state)}`} onClick={() => draft.drop(change)}>
              {changeInWords(change, state)}
              <X />
            </Button>
          </li>
        ))}
      </ul>
      <Button variant="primary" icon={Eye} onClick={onPreview}>
        Preview
      </Button>
    </section>
  );
}
