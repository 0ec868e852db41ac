import { useMutation } from '@tanstack/react-query';
import type { IssuedKey } from '#community';
import { post } from '../api/client';
import { signIn, useCommunity } from '../api/session';
import { Card, Empty, ErrorNotice, Form, LinkButton, Page } from '../ui';
import { ShownOnce } from './ShownOnce';
import { useLinkSecret } from './use-link-secret';

/** Accepting takes a press, so that a chat program's link preview cannot use the invitation up. */
export default function JoinPage() {
  const token = useLinkSecret('token');
  const community = useCommunity().data?.name ?? 'the community';
  const entering = useMutation({ mutationFn: signIn });
  const accept = useMutation({
    mutationFn: () => post<IssuedKey>('/v1/invitations/accept', { token }),
    onSuccess: ({ key }) => entering.mutate(key),
  });

  if (accept.data) {
    return (
      <Page title={`Welcome, ${accept.data.member.name}`} narrow>
        <Card>
          <ShownOnce what="key" secret={accept.data.key}>
            Save this key: it signs you in on other devices.
          </ShownOnce>
          <ErrorNotice error={entering.error} />
          <LinkButton to="/fights" variant="primary">
            Go to the fights
          </LinkButton>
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
          <Form write={accept} onSubmit={accept.mutate} submit="Accept the invitation">
            <p>An invitation works once. It signs you in here, and gives you a key of your own.</p>
          </Form>
        )}
      </Card>
    </Page>
  );
}
