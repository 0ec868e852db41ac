import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { download } from '../api/client';
import { useCommunity } from '../api/session';
import { Button, ErrorNotice } from '../ui';
import type { BoardPath } from './paths';

/** A plain link, which can be pasted into a spreadsheet, unless the board needs a key. */
export function CsvButton({ path }: { path: BoardPath }) {
  const save = useMutation({ mutationFn: () => download(path, 'leaderboard.csv') });
  if (useCommunity().data?.publicBoards !== false) {
    return (
      <a className="button quiet" href={path} download>
        <Download />
        CSV
      </a>
    );
  }
  return (
    <>
      <Button variant="quiet" icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
        CSV
      </Button>
      <ErrorNotice error={save.error} />
    </>
  );
}
