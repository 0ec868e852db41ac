import { MessageSquare } from 'lucide-react';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { Button, Card, ErrorNotice, When } from '../ui';
import { ShownOnce } from './ShownOnce';

export function ChatCode() {
  const issue = useWrite(() => post('/v1/me/link-codes'));
  return (
    <Card
      title="Fight in chat"
      actions={
        <Button icon={MessageSquare} busy={issue.isPending} onClick={() => issue.mutate()}>
          Get a link code
        </Button>
      }
    >
      <p className="muted">
        Give the code to the community's bot, to link your chat account. On Discord, type <code>/link</code>. On IRC,
        send the bot <code>!link CODE</code> in a private message.
      </p>
      <ErrorNotice error={issue.error} />
      {issue.data && (
        <ShownOnce what="code" secret={issue.data.code}>
          Whoever uses this code can act as you. It works once, until <When time={issue.data.expiresAt} />.
        </ShownOnce>
      )}
    </Card>
  );
}
