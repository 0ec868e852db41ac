import { SUBMITTERS_WORD } from '@application/submissions/submissions.types';
import { useState } from 'react';
import type { QuotationView } from '#encounters';
import type { Source } from '#engine';
import { useGet } from '../api/queries';
import { Excerpt, type ExcerptLine } from '../doubts/Excerpt';
import type { Gaps } from '../doubts/reservations';
import { HideButton } from '../hiding/HideButton';
import { WhyHidden } from '../hiding/WhyHidden';
import { counted, linesInWords } from '../lib/words';
import { Notice } from '../ui';
import { useFight } from './context';

function useQuotation(): QuotationView | undefined {
  const { path, fight } = useFight();
  const quotation = useGet(fight.imported ? `${path}/log` : undefined).data;
  return fight.imported ? quotation : { logs: [], lines: [], unreadRolls: 0 };
}

/** Finds the stored lines that a source names. */
export function useLinesOf(): (source: Source | undefined) => QuotationView['lines'] {
  const { lines = [], logs = [] } = useQuotation() ?? {};
  return (source) => {
    const places = source ? [source, ...(source.elsewhere ?? [])] : [];
    return lines
      .filter(({ file, line }) =>
        places.some((place) => place.lines.includes(line) && (place.file ?? file) === (file ?? place.file)),
      )
      .map((line) => (logs.length > 1 ? line : { ...line, file: undefined }));
  };
}

/** What was left unread of the log. Undefined until that is known. */
export function useGaps(): Gaps | undefined {
  const quotation = useQuotation();
  const hasUnreadLines = warningsIn(quotation).some(({ code }) => code === 'unread-lines');
  return quotation && { unreadRolls: quotation.unreadRolls, hasUnreadLines };
}

const warningsIn = (quotation: QuotationView | undefined) => quotation?.logs.flatMap((log) => log.warnings ?? []) ?? [];

/** All that the player who submitted the log chose, where the log did not. */
export function useSubmittersWord(): string[] {
  return warningsIn(useQuotation()).flatMap(({ code, message }) => (code === SUBMITTERS_WORD ? message : []));
}

export function hidingOf({ file, line, hidden }: ExcerptLine) {
  const text = { what: 'line', file, line } as const;
  return (
    <div className="row">
      {hidden ? <WhyHidden text={text} /> : <HideButton text={text} label={`Hide line ${line}`} />}
    </div>
  );
}

/** Every line that the fight keeps, also those that no action was read from. */
export function WholeLog() {
  const { lines = [], logs = [] } = useQuotation() ?? {};
  const [open, setOpen] = useState(false);
  if (lines.length === 0) return null;
  const shown = logs.length > 1 ? lines : lines.map((line) => ({ ...line, file: undefined }));
  return (
    <details className="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The chat log that this fight was read from</summary>
      <div className="stack tight">{open && <Excerpt lines={shown} under={hidingOf} />}</div>
    </details>
  );
}

/** The lines that an imported action was read from. */
export function SourceLines({ source }: { source: Source | undefined }) {
  const own = useLinesOf()(source);
  if (own.length === 0) return null;
  return (
    <details>
      <summary>In the chat log</summary>
      <div className="stack tight">
        <Excerpt lines={own} under={hidingOf} />
      </div>
    </details>
  );
}

/** What looked wrong about the log itself, such as a forged roll. */
export function LogWarnings() {
  const warnings = warningsIn(useQuotation());
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn">
      <details>
        <summary>{counted(warnings.length, 'warning')} about the chat log that this fight was read from</summary>
        <ul>
          {warnings.map(({ message, lines }, index) => (
            <li key={index}>
              {message} {lines.length > 0 && `(${linesInWords(lines)})`}
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}
