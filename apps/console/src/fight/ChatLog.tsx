import type { Action } from '#engine';
import type { QuotationView } from '@api/encounters/encounters.types';
import { useGet } from '../api/queries';
import { counted } from '../lib/words';
import { Notice, Quote } from '../ui';
import { useFight } from './context';

function useQuotation(): QuotationView {
  const { path, fight } = useFight();
  return useGet<QuotationView>(fight.imported ? `${path}/log` : undefined).data ?? { logs: [], lines: [] };
}

/** The lines that an imported action was read from. */
export function SourceLines({ source }: { source: NonNullable<Action['source']> }) {
  const places = [source, ...(source.elsewhere ?? [])];
  const own = useQuotation().lines.filter(({ file, line }) =>
    places.some((place) => place.lines.includes(line) && (place.file ?? file) === (file ?? place.file)),
  );
  if (own.length === 0) return null;
  return (
    <details>
      <summary>In the chat log</summary>
      <div className="stack tight">
        {own.map(({ file, line, speaker, text, hidden }, index) => (
          <Quote
            key={index}
            caption={[file, `line ${line}`, hidden ? 'hidden by staff' : speaker].filter(Boolean).join(', ')}
          >
            {text}
          </Quote>
        ))}
      </div>
    </details>
  );
}

/** What looked wrong about the log itself, such as a forged roll. */
export function LogWarnings() {
  const warnings = useQuotation().logs.flatMap((log) => log.warnings ?? []);
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn">
      <details>
        <summary>{counted(warnings.length, 'warning')} about the chat log that this fight was read from</summary>
        <ul>
          {warnings.map(({ message, lines }, index) => (
            <li key={index}>
              {message} {lines.length > 0 && `(line ${lines.join(', ')})`}
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}
