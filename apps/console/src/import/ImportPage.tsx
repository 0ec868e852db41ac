import { ArrowRight, Trash2 } from 'lucide-react';
import { useEffect } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { labelOf } from '../lib/words';
import { Button, DialogButton, Page, Segments } from '../ui';
import { AddLog } from './AddLog';
import { DraftReview } from './DraftReview';
import { Fighters } from './Fighters';
import './import.css';
import { LogCard } from './LogCard';
import { UndoButton } from './UndoButton';
import { useWork } from './use-work';
import { stepsOpenTo, type Step } from './work';

const IMPORTING = {
  title: 'Import a chat log',
  lead: 'Turn a fight that was played elsewhere into an audited record. This browser keeps your work until you record it.',
};
const SUBMITTING = {
  title: 'Submit your fight',
  lead: 'Send in the chat log of a fight that you were in. It counts once your opponent or staff confirm it.',
};

export default function ImportPage() {
  const { work, plan, update, isOwn } = useWork();
  // The step is in the address, so that Back goes back a step.
  const [address, setAddress] = useSearchParams();
  const open = stepsOpenTo(plan);
  const asked = address.get('step');
  const step = asked === null ? undefined : (open.find((each) => each === asked) ?? 'log');
  const go = (next: Step) => setAddress({ step: next });
  useEffect(() => {
    if (step) update((before) => (before.step === step ? before : { ...before, step }));
  }, [step, update]);

  if (!step) return <Navigate replace to={`?step=${work.step}`} />;
  const steps = open.map((each, index) => [each, `${index + 1}. ${labelOf(each)}`] as const);
  const actions = (
    <>
      {open.length > 1 && <Segments label="Step" choices={steps} value={step} onChange={go} />}
      {step !== 'draft' && <UndoButton />}
      {(open.length > 1 || work.drafted.length > 0) && <StartAgain onDone={() => go('log')} />}
    </>
  );
  const { title, lead } = isOwn ? SUBMITTING : IMPORTING;

  return (
    <Page title={title} lead={step !== 'draft' && lead} actions={actions}>
      {step === 'log' && (
        <>
          {plan.sources.map((source, index) => (
            <LogCard key={source.file} {...{ source, index }} />
          ))}
          {open.length > 1 && (
            <div className="row">
              <Button variant="primary" icon={ArrowRight} onClick={() => go('fighters')}>
                Name the fighters
              </Button>
            </div>
          )}
          <AddLog />
        </>
      )}
      {step === 'fighters' && <Fighters onDone={() => go('draft')} />}
      {step === 'draft' && <DraftReview />}
    </Page>
  );
}

function StartAgain({ onDone }: { onDone: () => void }) {
  const { finish } = useWork();
  const discard = () => {
    finish();
    onDone();
  };
  return (
    <DialogButton variant="quiet" compact icon={Trash2} label="Start again">
      {(close) => (
        <>
          <p>This throws away the logs, the fighters, and every answer and edit. It cannot be undone.</p>
          <div className="row">
            <Button variant="danger" onClick={discard}>
              Throw it away
            </Button>
            <Button onClick={close}>Cancel</Button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
