import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { download } from '../api/client';
import { Button, Card, ErrorNotice } from '../ui';

export function OwnData() {
  const save = useMutation({ mutationFn: () => download('/v1/me/data', 'my-data.json') });
  return (
    <Card title="Your data">
      <p>
        One file with your account, characters, posts, log lines, dispute messages, duels and inbox. To be erased, ask
        an admin, and download it first.
      </p>
      <ErrorNotice error={save.error} />
      <div className="row">
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
          Download my data
        </Button>
      </div>
    </Card>
  );
}
