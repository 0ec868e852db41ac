import type { Warning } from '#transcripts';
import { linesInWords } from '../lib/words';
import { Notice } from '../ui';

/** What is suspect in the log itself. */
export function Warnings({ warnings }: { warnings: readonly Warning[] }) {
  return warnings.map(({ message, places }, index) => (
    <Notice key={index} tone="warn">
      <strong>Warning{places.length > 0 && `, ${linesInWords(places.map(({ line }) => line))}`}.</strong> {message}
    </Notice>
  ));
}
