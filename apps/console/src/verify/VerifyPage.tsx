import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import format from '../../../../docs/evidence.md?url';
import { useFormDraft } from '../forms/use-form-draft';
import { Card, FileDrop, Form, Notice, Page, TextField } from '../ui';
import { Verdict } from './Verdict';
import { verifyHere } from './verify-here';

/** Several may be given, with spaces or commas between them. */
function hashesIn(typed: string, what: string): string[] {
  const hashes = typed.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (hashes.every((hash) => /^[0-9a-f]{64}$/.test(hash))) return hashes;
  throw new Error(`A ${what} is 64 hexadecimal digits.`);
}

export default function VerifyPage() {
  const [bundle, setBundle] = useState<File>();
  const draft = useFormDraft('verify', { keys: '', receipts: '' });
  const { keys, receipts } = draft.value;
  const check = useMutation({
    mutationFn: (bundle: File) =>
      verifyHere({ bundle, publicKeys: hashesIn(keys, 'public key'), receipts: hashesIn(receipts, 'receipt') }),
  });
  // A verdict must not stay on show beside something that it was not about.
  const changing =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      check.reset();
      set(value);
    };
  return (
    <Page title="Verify a bundle" lead="It is checked in your browser, and sent nowhere.">
      <div className="columns">
        <Card title="The bundle">
          <Form write={check} onSubmit={() => bundle && check.mutate(bundle)} submit="Verify" disabled={!bundle}>
            <FileDrop
              label={bundle?.name ?? 'Choose a bundle'}
              hint="From the evidence button on a fight's page, here or in another community."
              accept=".json"
              onFiles={changing(([file]: File[]) => setBundle(file ?? bundle))}
            />
            <TextField
              label="The community's public key"
              hint="From where it was posted, and not from this site."
              value={keys}
              onChange={changing(draft.field('keys').onChange)}
            />
            <TextField
              label="A receipt"
              hint="One that you kept from the fight, or from a ruling's report."
              value={receipts}
              onChange={changing(draft.field('receipts').onChange)}
            />
          </Form>
          <div role="status" className="stack">
            {check.data && <Verdict verification={check.data} />}
            {check.data?.sound && keys.trim() === '' && (
              <Notice tone="warn">Whose key signed it was not checked, and anyone can make one.</Notice>
            )}
          </div>
        </Card>
        <Card title="Checking without this site">
          <p>This page's code came from this site, so it cannot prove the site honest. Any of these can:</p>
          <ul className="list">
            <li>
              Take the bundle to <code>/verify</code> on an Encounter Log that somebody else runs.
            </li>
            <li>
              Have someone with a copy of the program run <code>encounter-log verify</code> on it.
            </li>
            <li>
              Check it with code of your own. The chain, the seals and the dice need only SHA-256, HMAC and Ed25519, and{' '}
              <a href={format} download="evidence.md">
                the format's description
              </a>{' '}
              gives each step.
            </li>
          </ul>
        </Card>
      </div>
    </Page>
  );
}
