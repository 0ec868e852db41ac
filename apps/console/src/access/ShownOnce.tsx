import type { ReactNode } from 'react';
import { CopyButton, Notice } from '../ui';

/** A key or a link that the service keeps only a hash of. */
export function ShownOnce({ what, secret, children }: { what: string; secret: string; children: ReactNode }) {
  return (
    <div className="stack tight">
      <Notice tone="warn">{children} It is shown only this once.</Notice>
      <pre data-secret>{secret}</pre>
      <div className="row">
        <CopyButton text={secret}>Copy the {what}</CopyButton>
      </div>
    </div>
  );
}
