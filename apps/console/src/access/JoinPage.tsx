import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { IssuedKey } from '#community';
import { ApiError, get } from '../api/client';
import { signIn, useCommunity } from '../api/session';
import { Saved } from '../lib/saved';
import { Card, CopyButton, Empty, ErrorNotice, LinkButton, Loading, Notice, Page } from '../ui';
import { AcceptInvitation } from './AcceptInvitation';
import { AskToJoin } from './AskToJoin';
import { ShownOnce } from './ShownOnce';
import { useLinkSecret } from './use-link-secret';

const ASK_AGAIN_MS = 15_000;

/** The token of the request to join that was made in this browser. */
const savedTicket = new Saved('join-ticket');

const describe = (token: string) =>
  get('/v1/invitation', undefined, { 'x-invitation-token': encodeURIComponent(token) });

export default function JoinPage() {
  const linked = useLinkSecret('token');
  const community = useCommunity().data?.name ?? 'the community';
  const [ticket, setTicket] = useState(savedTicket.get());
  const [issued, setIssued] = useState<IssuedKey>();
  const entering = useMutation({ mutationFn: signIn });
  // Whoever has asked comes back by the community's link as often as by their own.
  const token = linked === null || linked.startsWith('elj_') ? (ticket ?? linked) : linked;

  function keepTicket(kept: string | null) {
    savedTicket.set(kept);
    setTicket(kept);
  }
  function enter(key: IssuedKey) {
    if (token === ticket) savedTicket.set(null);
    setIssued(key);
    entering.mutate(key.key);
  }

  if (issued) {
    return (
      <Page title={`Welcome, ${issued.member.name}`} narrow>
        <Card>
          <ShownOnce what="key" secret={issued.key}>
            Save this key: it signs you in on other devices.
          </ShownOnce>
          <ErrorNotice error={entering.error} />
          {/* Until the key is in use, that page would take them for a stranger and send them elsewhere. */}
          {(entering.isSuccess || entering.isError) && (
            <LinkButton to="/" variant="primary">
              Go to your home page
            </LinkButton>
          )}
        </Card>
      </Page>
    );
  }
  return (
    <Page title={`Join ${community}`} narrow>
      <Card>
        {token === null ? (
          <Empty title="This link has no invitation in it">
            Open the whole link again, or ask staff for a new one.
          </Empty>
        ) : (
          <NextStep key={token} {...{ token, enter, keepTicket }} isTicket={token === ticket} />
        )}
      </Card>
    </Page>
  );
}

interface StepProps {
  readonly token: string;
  readonly isTicket: boolean;
  readonly enter: (key: IssuedKey) => void;
  readonly keepTicket: (ticket: string | null) => void;
}

function NextStep({ token, isTicket, enter, keepTicket }: StepProps) {
  const { data, error, refetch } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => describe(token),
    // Only a wait is looked at again: an invitation whose answer was lost must stay on offer for another try.
    staleTime: ({ state }) => (state.data?.kind === 'waiting' ? 0 : Infinity),
    refetchInterval: ({ state }) => state.data?.kind === 'waiting' && ASK_AGAIN_MS,
    gcTime: 0,
  });
  if (error) {
    const isOver = error instanceof ApiError && [404, 410].includes(error.status);
    return <ErrorNotice error={error} retry={isOver ? (isTicket ? () => keepTicket(null) : undefined) : refetch} />;
  }
  if (!data) return <Loading />;
  if (data.kind === 'joining-link') return <AskToJoin token={token} onAsked={keepTicket} />;
  if (data.kind !== 'waiting') return <AcceptInvitation {...{ token, invitation: data }} onAccepted={enter} />;
  return (
    <>
      <Notice>Staff have been asked to let {data.name} in.</Notice>
      <p>
        You can close this page. To see their answer, open the joining link again in this browser, or your own link
        anywhere. Keep yours to yourself.
      </p>
      <div className="row">
        <CopyButton text={`${location.origin}/join#token=${token}`}>Copy your own link</CopyButton>
      </div>
    </>
  );
}
