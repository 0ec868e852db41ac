import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, type Look } from './Button';
import { Dialog } from './Dialog';

const CONFIRMATION_MS = 2_000;

export function CopyButton({ text, children, icon = Copy, ...look }: Look & { text: string; children: ReactNode }) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
      setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    } catch {
      // There is no clipboard on plain HTTP.
      setOutcome('refused');
    }
  };
  return (
    <>
      <Button {...look} icon={outcome === 'copied' ? Check : icon} onClick={() => void copy()} aria-live="polite">
        {outcome === 'copied' ? 'Copied' : children}
      </Button>
      {outcome === 'refused' && (
        <Dialog title="Copy this by hand" onClose={() => setOutcome(undefined)}>
          <p className="muted">This browser does not let the page copy for you.</p>
          <textarea
            readOnly
            rows={5}
            aria-label="Text to copy"
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
