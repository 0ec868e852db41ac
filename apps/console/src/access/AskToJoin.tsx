import { useMutation } from '@tanstack/react-query';
import type { JoinTicket } from '#community';
import { post } from '../api/client';
import { useMe } from '../api/session';
import { useFormDraft } from '../forms/use-form-draft';
import { Form, Notice, TextArea, TextField } from '../ui';

export function AskToJoin({ token, onAsked }: { token: string; onAsked: (ticket: string) => void }) {
  const me = useMe();
  const draft = useFormDraft('ask-to-join', { name: '', note: '' });
  const ask = useMutation({
    mutationFn: () => post('/v1/joining/requests', { token, ...draft.value }, draft.once),
    onSuccess: draft.dropThen((ticket: JoinTicket) => onAsked(ticket.token)),
  });
  return (
    <Form draft={draft} write={ask} onSubmit={ask.mutate} submit="Ask to join">
      {me && <Notice>You are a member already, as {me.label}.</Notice>}
      <TextField
        label="Your name"
        hint="Your own, not your character's."
        required
        maxLength={80}
        {...draft.field('name')}
      />
      <TextArea
        label="A word for staff"
        hint="So that they know it is you: where you play, and as whom."
        maxLength={300}
        {...draft.field('note')}
      />
    </Form>
  );
}
