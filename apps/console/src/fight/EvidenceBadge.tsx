import type { Verification } from '#encounters';
import { useMutation } from '@tanstack/react-query';
import { Download, ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { useEffect, useState } from 'react';
import { download } from '../api/client';
import { useGet } from '../api/queries';
import { useSettled } from '../lib/use-settled';
import { counted } from '../lib/words';
import { Button, CopyButton, Dialog, ErrorNotice, Loaded, Notice } from '../ui';
import { useFight } from './context';

const LULL_MS = 1_500;

const LOOKS = {
  sound: { tone: 'good', icon: ShieldCheck, label: 'Record verified' },
  broken: { tone: 'bad', icon: ShieldAlert, label: 'Record fails its check' },
  unknown: { tone: 'neutral', icon: ShieldQuestion, label: 'Record not checked' },
};

export function EvidenceBadge() {
  const { path, fight } = useFight();
  // A check reads the whole fight, so it waits for a lull in play and no write waits for it.
  const query = useGet<Verification>(`${path}/verification`, { staleTime: 'static', gcTime: 0 });
  const revision = useSettled(fight.revision, LULL_MS);
  const { refetch } = query;
  useEffect(() => void refetch({ cancelRefetch: false }), [revision, refetch]);
  const [open, setOpen] = useState(false);
  const save = useMutation({ mutationFn: ([route, name]: [string, string]) => download(`${path}/${route}`, name) });
  const { tone, icon, label } = LOOKS[!query.data || query.error ? 'unknown' : query.data.sound ? 'sound' : 'broken'];
  const bundle = `${fight.id}.bundle.json`;
  return (
    <>
      <Button className={`tinted tone-${tone}`} icon={icon} onClick={() => setOpen(true)}>
        {query.isPending ? 'Checking the record' : label}
      </Button>
      {open && (
        <Dialog title="The evidence" onClose={() => setOpen(false)}>
          <Loaded query={query}>{(verification) => <Verdict {...verification} />}</Loaded>
          <p>That is the service checking itself. To check without trusting it, download the bundle and run:</p>
          <pre>encounter-log verify {bundle}</pre>
          <ErrorNotice error={save.error} />
          <div className="row">
            <Button
              variant="primary"
              icon={Download}
              busy={save.isPending}
              onClick={() => save.mutate(['bundle', bundle])}
            >
              Download the bundle
            </Button>
            <Button icon={Download} onClick={() => save.mutate(['file?format=yaml', `${fight.id}.fight.yaml`])}>
              Fight file
            </Button>
            <CopyButton text={fight.hash}>Copy the receipt</CopyButton>
          </div>
          <p className="hint">
            A receipt is the fingerprint of the record so far. Keep it, and any later rewrite will show.
          </p>
        </Dialog>
      )}
    </>
  );
}

function Verdict({ failure, events, dice, unchecked }: Verification) {
  if (failure)
    return (
      <Notice tone="bad">
        Event {failure.revision} fails: {failure.reason} Tell an admin, and keep the bundle.
      </Notice>
    );
  return (
    <>
      <Notice tone="good">The chain of {counted(events, 'event')} is unbroken.</Notice>
      <dl className="facts">
        <dt>Server dice</dt>
        <dd>{dice.checked} checked against the seed</dd>

        {unchecked.length > 0 && <dt>Not checked</dt>}
        {unchecked.length > 0 && <dd className="lines">{unchecked.join('\n')}</dd>}
      </dl>
    </>
  );
}
