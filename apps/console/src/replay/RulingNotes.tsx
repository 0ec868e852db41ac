import type { ReplayStep } from '#encounters';
import { Notice } from '../ui';

export function RulingNotes({ step: { rulingNotes = [] } }: { step: ReplayStep }) {
  return rulingNotes.map((note) => (
    <Notice key={note} tone="ruling">
      <span className="small">{note}</span>
    </Notice>
  ));
}
