import { Eye, Gavel, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { DisputeView } from '#disputes';
import { useFight } from '../fight/context';
import { useFormDraft } from '../forms/use-form-draft';
import { Button, Dialog } from '../ui';
import { changeInWords } from './change-words';
import { type Draft, type DraftChange, DraftContext, subjectOf } from './draft';
import { PreviewForm, type SentRuling } from './PreviewForm';
import { Report } from './Report';

interface ComposerProps {
  /** The disputes that a ruling made here may settle. */
  readonly disputes: readonly DisputeView[];
  /** Staff choose which, if any. */
  readonly optional?: boolean;
  readonly children: ReactNode;
}

interface RulingInHand {
  readonly changes: readonly DraftChange[];
  readonly reason: string;
  /** Kept too, so that closing the preview or the page cannot turn a second try into a second ruling. */
  readonly sent?: SentRuling;
}

const NO_RULING: RulingInHand = { changes: [], reason: '' };

/** Lets staff put a ruling together from buttons anywhere inside it. Nothing is stored until they confirm its preview. */
export function Composer({ disputes, optional, children }: ComposerProps) {
  const { fight } = useFight();
  const form = useFormDraft(`ruling.${fight.id}`, NO_RULING);
  const { changes, reason, sent } = form.value;
  const setReason = form.field('reason').onChange;
  const setSent = form.field('sent').onChange;
  const [previewing, setPreviewing] = useState(false);
  const [made, setMade] = useState<string>();

  const { set } = form;
  const draft = useMemo((): Draft => {
    const without = (change: DraftChange) => changes.filter((other) => subjectOf(other) !== subjectOf(change));
    return {
      changes,
      add: (change) => set({ changes: [...without(change), change] }),
      drop: (change) => set({ changes: without(change) }),
    };
  }, [changes, set]);
  const onMade = (ruling: string) => {
    form.drop();
    setPreviewing(false);
    setMade(ruling);
  };

  return (
    <DraftContext value={fight.you.judges ? draft : undefined}>
      {children}
      {fight.you.judges && changes.length > 0 && <Tray draft={draft} onPreview={() => setPreviewing(true)} />}
      {previewing && (
        <Dialog title="What this ruling would do" onClose={() => setPreviewing(false)}>
          <PreviewForm {...{ changes, disputes, optional, reason, setReason, sent, setSent, onMade }} />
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
