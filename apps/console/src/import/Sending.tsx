import type { DraftAnswer } from '@application/imports/imports.types';
import type { SubmissionDraft } from '@application/submissions/submissions.types';
import { Card, Notice, Select, TextArea } from '../ui';
import { useWork } from './use-work';
import type { Work } from './work';

/** What goes to the opponent with a submitted fight: the submitter's own choices, and any complaint. */
export function Sending({ draft }: { draft: DraftAnswer & Partial<SubmissionDraft> }) {
  const { work, update } = useWork();
  const field = (name: keyof Work['complaint']) => ({
    value: work.complaint[name],
    onChange: (value: string) => update((before) => ({ ...before, complaint: { ...before.complaint, [name]: value } })),
  });
  const { disclosures = [], actions, lines } = draft;
  return (
    <Card title="What your opponent will see">
      <p className="muted">
        This draft, with all {lines.length} lines of the log below. Your answers and edits can own up to a slip, or
        clear someone else of one. Where they would do the reverse, it stays a doubt for staff to settle.
      </p>
      {disclosures.length > 0 && (
        <Notice>
          <ul className="stack tight">
            {disclosures.map((told, index) => (
              <li key={index}>{told}</li>
            ))}
          </ul>
        </Notice>
      )}
      <details open={work.complaint.reason !== '' || undefined}>
        <summary>Add a complaint for staff</summary>
        <div className="stack">
          <TextArea
            label="What went wrong?"
            hint="Leave it empty to send the fight with no complaint."
            maxLength={8000}
            {...field('reason')}
          />
          <Select
            label="It is about"
            blank="The whole fight"
            choices={actions.map(({ number, headline }) => [String(number), `#${number} ${headline}`])}
            {...field('action')}
          />
        </div>
      </details>
    </Card>
  );
}
