import { useMutation } from '@tanstack/react-query';
import type { IssuedKey, TokenView } from '#community';
import { post } from '../api/client';
import { useMe } from '../api/session';
import { Form, LinkButton, Notice } from '../ui';

interface AcceptProps {
  readonly token: string;
  readonly invitation: Extract<TokenView, { member: string }>;
  readonly onAccepted: (key: IssuedKey) => void;
}

/** Accepting takes a press, so that a chat program's link preview cannot use the invitation up. */
export function AcceptInvitation({ token, invitation: { kind, member, name }, onAccepted }: AcceptProps) {
  const me = useMe();
  const other = me?.id === member ? undefined : me?.label;
  const accept = useMutation({
    mutationFn: () => post('/v1/invitations/accept', { token }),
    onSuccess: onAccepted,
  });
  return (
    <Form
      write={accept}
      onSubmit={accept.mutate}
      submit={other ? 'Sign out and accept' : 'Accept the invitation'}
      also={other && <LinkButton to="/">Stay as {other}</LinkButton>}
    >
      <p>
        This invitation is for <strong>{name}</strong>, and works once. It signs you in here, and gives you a key of
        your own.
        {kind === 'new-key' && ' Your earlier keys stop working, and your chat accounts have to be linked again.'}
      </p>
      {other && (
        <Notice tone="warn">
          You are signed in as {other}. Accepting signs you out, so be sure that you can get back in. If the invitation
          is for someone else, send them the link instead.
        </Notice>
      )}
    </Form>
  );
}
