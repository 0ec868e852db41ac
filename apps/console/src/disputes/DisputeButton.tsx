import { Scale } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { useFormDraft } from '../forms/use-form-draft';
import { DialogButton, Form, type Look, Notice, TextArea, TextField } from '../ui';

/** For a fight's players and staff. Someone who can no longer contest it is told why. */
export function DisputeButton({ action, ...button }: Look & { label: string; title?: string; action?: number }) {
  const { disputes, home } = useFight();
  if (!disputes || home.startsWith('/disputes')) return null;
  return (
    <DialogButton icon={Scale} {...button}>
      {() =>
        disputes.cannotOpen ? <Notice tone="warn">{disputes.cannotOpen}</Notice> : <OpenDispute shown={action} />
      }
    </DialogButton>
  );
}

function OpenDispute({ shown }: { shown: number | undefined }) {
  const { path, fight } = useFight();
  const navigate = useNavigate();
  // A live fight may move on while the reason is being written.
  const [action] = useState(shown);
  const draft = useFormDraft(`dispute.${fight.id}.${action ?? 'whole'}`, { reason: '', onBehalfOf: '' });
  const { reason, onBehalfOf } = draft.value;
  const open = useWrite(
    () => post(`${path}/disputes`, { action, reason, onBehalfOf: onBehalfOf || undefined }, draft.once),
    draft.dropThen(({ id }) => navigate(`/disputes/${id}`)),
  );
  return (
    <Form
      draft={draft}
      labels={{ reason: 'What went wrong?' }}
      write={open}
      onSubmit={open.mutate}
      submit="Open the dispute"
    >
      <p className="muted">
        Staff will look at {action === undefined ? 'the whole fight' : `action ${action}`}. Until they decide, the fight
        is held out of the ratings.
      </p>
      <TextArea label="What went wrong?" required {...draft.field('reason')} />
      {fight.you.judges && (
        <TextField label="On behalf of" hint="For someone who has no account." {...draft.field('onBehalfOf')} />
      )}
    </Form>
  );
}
