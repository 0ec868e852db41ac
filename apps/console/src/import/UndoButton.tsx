import { Undo2 } from 'lucide-react';
import { Button } from '../ui';
import { useWork } from './use-work';
import { undone } from './work';

export function UndoButton() {
  const { work, update } = useWork();
  if (!undone(work)) return null;
  return (
    <Button icon={Undo2} onClick={() => update((before) => undone(before) ?? before)}>
      Undo
    </Button>
  );
}
