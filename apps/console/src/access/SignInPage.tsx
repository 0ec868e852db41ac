import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { signIn } from '../api/session';
import { Card, Form, Page, TextField } from '../ui';
import { useLinkSecret } from './use-link-secret';

/** People paste the whole sign-in link as often as the key in it. */
function keyIn(pasted: string): string {
  return new URLSearchParams(pasted.split('#')[1]).get('key')?.trim() ?? pasted.trim();
}

export default function SignInPage() {
  const linked = useLinkSecret('key');
  const cameFrom = (useLocation().state as { from?: string } | null)?.from;
  const [typed, setTyped] = useState('');
  const attempt = useMutation({ mutationFn: signIn });
  const { mutate } = attempt;
  useEffect(() => {
    if (linked !== null) mutate(linked);
  }, [linked, mutate]);

  if (attempt.isSuccess) return <Navigate to={cameFrom ?? '/fights'} replace />;
  return (
    <Page
      title="Sign in"
      lead="There are no passwords here. Staff send you an invitation, and it gives you a key."
      narrow
    >
      <Card>
        <Form write={attempt} onSubmit={() => mutate(keyIn(typed))} submit="Sign in">
          <TextField
            label="Your key"
            hint="Or paste your whole sign-in link."
            type="password"
            autoComplete="current-password"
            required
            value={typed}
            onChange={setTyped}
          />
        </Form>
      </Card>
      <p className="muted small">
        Lost your key? Ask an admin for a new invitation. Setting up? The service prints the admin's link when it first
        starts.
      </p>
    </Page>
  );
}
