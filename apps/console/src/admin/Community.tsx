import { useState } from 'react';
import type { CommunitySettings, WebhookView } from '#community';
import { ApiError, patch, post, put, remove } from '../api/client';
import { queryClient, useGet, useWrite } from '../api/queries';
import { useCommunity } from '../api/session';
import { useEdit } from '../forms/use-edit';
import { Button, Card, Checkbox, ConfirmButton, ErrorNotice, Form, Loaded, Notice, TextField, When } from '../ui';
import { SavedBadge } from './SavedBadge';

const LABELS = { disputeWindowDays: 'Days to contest a fight', holdUnreviewed: 'Hold fights that a breach decided' };
const WEBHOOK = '/v1/settings/webhook';

export default function Community() {
  const community = useCommunity();
  const webhook = useGet(WEBHOOK);
  return (
    <div className="columns">
      <Card title="Community">
        <Loaded query={community}>{(settings) => <SettingsForm settings={settings} />}</Loaded>
      </Card>
      <Card title="Announcements">
        <p className="muted">Disputes and rulings can be posted to a Discord channel. They never ping anyone.</p>
        <Loaded query={webhook}>{(view) => view.host !== null && <WebhookStatus webhook={view} />}</Loaded>
        {webhook.data && <WebhookForm setAt={webhook.data.setAt} />}
      </Card>
    </div>
  );
}

function SettingsForm({ settings }: { settings: CommunitySettings }) {
  // A number stays as it was typed, and the service reads it.
  const saved = { ...settings, disputeWindowDays: settings.disputeWindowDays as number | string };
  const edit = useEdit('settings', saved, {
    send: (changes, was) => patch('/v1/settings', { ...changes, was }),
    labels: LABELS,
  });
  return (
    <Form {...edit.form} submit="Save" also={<SavedBadge isSaved={edit.isSaved} />}>
      <TextField label="Name" hint="It heads every page." required {...edit.field('name')} />
      <TextField
        label={LABELS.disputeWindowDays}
        hint="Staff can open a dispute at any time."
        type="number"
        required
        value={String(edit.value.disputeWindowDays)}
        onChange={(disputeWindowDays) => edit.set({ disputeWindowDays })}
      />
      <Checkbox
        label={LABELS.holdUnreviewed}
        hint="They stay out of the boards until staff have looked at them, under Fair play."
        checked={edit.value.holdUnreviewed}
        onChange={edit.field('holdUnreviewed').onChange}
      />
      <Checkbox
        label="Anyone may see the leaderboards"
        hint="Otherwise they need a sign-in, and boards that were put on other sites stop showing."
        checked={edit.value.publicBoards}
        onChange={edit.field('publicBoards').onChange}
      />
    </Form>
  );
}

function WebhookStatus({ webhook: { host, stopped, lastSentAt, lastFailure } }: { webhook: WebhookView }) {
  const test = useWrite(() => post(`${WEBHOOK}/test`));
  return (
    <>
      <Notice tone={stopped ? 'bad' : lastFailure ? 'warn' : 'good'}>
        {stopped
          ? `Stopped: ${host} refused the address. Set a new one, and it is sent all that was missed.`
          : `Posting to ${host}.`}{' '}
        {lastSentAt && (
          <>
            Last sent <When time={lastSentAt} />.{' '}
          </>
        )}
        {lastFailure && <>The last try failed: {lastFailure.reason}</>}
      </Notice>
      <div className="row">
        <Button disabled={stopped} busy={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
        <ConfirmButton variant="danger" label="Stop announcing" send={() => remove(WEBHOOK)}>
          The address is forgotten.
        </ConfirmButton>
        <span role="status">
          {test.data && (test.data.delivered ? 'Delivered.' : `Not delivered: ${test.data.reason}`)}
        </span>
      </div>
      <ErrorNotice error={test.error} />
    </>
  );
}

async function tellOfOthers(error: unknown): Promise<never> {
  if (!(error instanceof ApiError) || error.status !== 412) throw error;
  await queryClient.invalidateQueries();
  throw new Error('Not saved. Someone else has just changed the webhook. Press again to replace theirs with yours.');
}

function WebhookForm({ setAt }: Pick<WebhookView, 'setAt'>) {
  const [url, setUrl] = useState('');
  const save = useWrite(
    () => put(WEBHOOK, { url, was: { setAt } }).catch(tellOfOthers),
    () => setUrl(''),
  );
  return (
    <Form write={save} onSubmit={save.mutate} labels={{ url: 'Webhook address' }} submit="Use this webhook">
      <TextField
        label="Webhook address"
        hint="In Discord: channel settings, Integrations, Webhooks. It is not shown again."
        type="url"
        required
        value={url}
        onChange={setUrl}
      />
    </Form>
  );
}
