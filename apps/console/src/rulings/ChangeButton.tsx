import { sameData } from '#engine';
import { Button } from '../ui';
import { useDraft, type DraftChange } from './draft';

/** Puts a change into the draft ruling, or takes it out again. Nothing, for someone who may not rule. */
export function ChangeButton({ change, hint, children }: { change: DraftChange; hint?: string; children: string }) {
  const draft = useDraft();
  if (!draft) return null;
  const chosen = draft.changes.some((other) => sameData(other, change));
  return (
    <Button
      compact
      className="tone-ruling"
      title={hint}
      aria-pressed={chosen}
      onClick={() => (chosen ? draft.drop : draft.add)(change)}
    >
      {children}
    </Button>
  );
}
