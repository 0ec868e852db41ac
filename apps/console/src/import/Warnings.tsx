import type { Warning } from '#transcripts';
import { Notice } from '../ui';

/** What is suspect in the log itself. */
export function Warnings({ warnings }: { warnings: readonly Warning[] }) {
  return warnings.map(({ message, places }, index) => (
    <Notice key={index} tone="warn">
      <strong>Warning{places.length > 0 && `, line ${places.map(({ line }) => line).join(', ')}`}.</strong> {message}
    </Notice>
  ));
}
