import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { savedKey } from '../api/client';
import { signIn, useMe } from '../api/session';
import { Card, Form, LinkButton, Notice, Page, TextField } from '../ui';
import { DiscordButton, useDiscord } from './DiscordButton';
import { useLinkSecret } from './use-link-secret';

/** An invitation's token or the joining link's, alone or in its link. */
const TOKEN = /(?:^|#token=)(el[ij]_[0-9a-f]{48})(?!\w)/;

/** People paste the whole sign-in link as often as the key in it. */
function keyIn(pasted: string): string {
  return new URLSearchParams(pasted.split('#')[1]).get('key')?.trim() ?? pasted.trim();
}

export default function SignInPage() {
  const me = useMe();
  const discord = useDiscord();
  const navigate = useNavigate();
  const linked = useLinkSecret('key');
  const destination = (useLocation().state as { from?: string } | null)?.from ?? '/';
  const [typed, setTyped] = useState('');
  const attempt = useMutation({ mutationFn: signIn });
  const { mutate } = attempt;
  const wouldSignOut = me !== undefined && linked !== null && linked !== savedKey.get();
  useEffect(() => {
    if (linked !== null && !wouldSignOut) mutate(linked);
  }, [linked, wouldSignOut, mutate]);

  function submit() {
    const token = TOKEN.exec(typed.trim())?.[1];
    if (token) void navigate(`/join#token=${token}`);
    else mutate(keyIn(typed));
  }

  if (attempt.isSuccess) return <Navigate to={destination} replace />;
  if (wouldSignOut) {
    const stay = <LinkButton to="/">Stay as {me.label}</LinkButton>;
    return (
      <Page title="Sign in" narrow>
        <Card>
          <Form write={attempt} onSubmit={() => mutate(linked)} submit="Sign out and use the link" also={stay}>
            <Notice tone="warn">You are signed in as {me.label}, and this link has another key in it.</Notice>
          </Form>
        </Card>
      </Page>
    );
  }
  return (
    <Page title="Sign in" lead="There are no passwords here. An invitation from staff gives you a key." narrow>
      {me && <Notice tone="warn">Signing in here signs {me.label} out.</Notice>}
      {discord && (
        <Card>
          <DiscordButton variant="primary" trip={{ to: destination }} />
          <p className="muted small">
            For members of our Discord server. If you already have a key, sign in with it and link Discord on your own
            page, or you will become a second member.
          </p>
        </Card>
      )}
      <Card>
        <Form write={attempt} onSubmit={submit} submit="Sign in">
          <TextField
            label="Your key"
            hint="Or paste your whole sign-in link, or an invitation."
            type="password"
            autoComplete="current-password"
            required
            value={typed}
            onChange={setTyped}
          />
        </Form>
      </Card>
      <p className="muted small">
        Lost your key? Ask staff for a new invitation. Setting up? The service prints the admin's link when it first
        starts.
      </p>
    </Page>
  );
}
