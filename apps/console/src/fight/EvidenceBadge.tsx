import type { Verification } from '#encounters';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { Download, ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { download, request } from '../api/client';
import { useGet } from '../api/queries';
import { useSettled } from '../lib/use-settled';
import { Button, CopyButton, Dialog, ErrorNotice, Loaded } from '../ui';
import { Verdict } from '../verify/Verdict';
import { verifyHere } from '../verify/verify-here';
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
  const query = useGet(`${path}/verification`, { staleTime: 'static', gcTime: 0 });
  const revision = useSettled(fight.revision, LULL_MS);
  const { refetch } = query;
  useEffect(() => void refetch({ cancelRefetch: false }), [revision, refetch]);
  const [open, setOpen] = useState(false);
  const save = useMutation({
    mutationFn: ([route, name]: ['bundle' | 'file?format=yaml', string]) => download(`${path}/${route}`, name),
  });
  const { tone, icon, label } = LOOKS[!query.data || query.error ? 'unknown' : query.data.sound ? 'sound' : 'broken'];
  const bundle = `${fight.id}.bundle.json`;
  return (
    <>
      <Button className={`tinted tone-${tone}`} icon={icon} onClick={() => setOpen(true)}>
        {query.isPending ? 'Checking the record' : label}
      </Button>
      {open && (
        <Dialog title="The evidence" onClose={() => setOpen(false)}>
          <Checks query={query} />
          <ErrorNotice error={save.error} />
          <div className="row">
            <Button icon={Download} busy={save.isPending} onClick={() => save.mutate(['bundle', bundle])}>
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

/** The service's verdict on itself, until the reader has their own. */
function Checks({ query }: { query: UseQueryResult<Verification> }) {
  const { path } = useFight();
  const own = useMutation({
    mutationFn: async () => verifyHere({ bundle: await (await request(`${path}/bundle`)).blob() }),
  });
  return (
    <>
      <div role="status" className="stack">
        <h3>{own.data ? 'Checked in this browser' : 'As the service checks itself'}</h3>
        {own.data ? (
          <Verdict verification={own.data} />
        ) : (
          <Loaded query={query}>{(verification) => <Verdict verification={verification} />}</Loaded>
        )}
      </div>
      <ErrorNotice error={own.error} />
      <div className="row">
        <Button variant="primary" icon={ShieldCheck} busy={own.isPending} onClick={() => own.mutate()}>
          Check it in this browser
        </Button>
      </div>
      <p>
        To rely on nothing from this site, download the bundle and <Link to="/verify">verify it independently</Link>.
      </p>
    </>
  );
}
