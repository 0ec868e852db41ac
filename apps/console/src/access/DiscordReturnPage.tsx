import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { post } from '../api/client';
import { queryClient } from '../api/queries';
import { signIn, useMe } from '../api/session';
import { Card, ErrorNotice, LinkButton, Loading, Page } from '../ui';
import { endTrip, type Trip } from './discord-trip';

interface Return {
  readonly trip: Trip | undefined;
  readonly code: string | null;
  readonly member: string | undefined;
}

async function finish({ trip, code, member }: Return): Promise<string> {
  if (!trip || (trip.linking !== undefined && trip.linking !== member)) {
    throw new Error('This was not begun in this browser, or was begun too long ago. Start again.');
  }
  if (code === null) throw new Error('Discord was not given your consent, so nothing has changed.');
  if (trip.linking === undefined) {
    await signIn((await post('/v1/sign-in/discord', { code })).key);
  } else {
    await post('/v1/me/accounts/discord', { code });
    await queryClient.invalidateQueries();
  }
  return trip.to;
}

/** Where Discord sends the browser back to. */
export default function DiscordReturnPage() {
  const member = useMe()?.id;
  const navigate = useNavigate();
  const { mutate, data: destination, error } = useMutation({ mutationFn: finish });
  const isBegun = useRef(false);
  useEffect(() => {
    if (isBegun.current) return;
    isBegun.current = true;
    const answer = new URLSearchParams(location.search);
    void navigate(location.pathname, { replace: true });
    mutate({ trip: endTrip(answer.get('state')), code: answer.get('code'), member });
  }, [member, mutate, navigate]);

  if (destination !== undefined) return <Navigate to={destination} replace />;
  return (
    <Page title="Back from Discord" narrow>
      <Card>
        {error ? (
          <>
            <ErrorNotice error={error} />
            <LinkButton to={member ? '/account' : '/sign-in'}>
              {member ? 'Back to your page' : 'Back to signing in'}
            </LinkButton>
          </>
        ) : (
          <Loading />
        )}
      </Card>
    </Page>
  );
}
