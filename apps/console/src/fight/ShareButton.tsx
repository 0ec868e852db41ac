import { Share2 } from 'lucide-react';
import { patch, post, remove } from '../api/client';
import { useWrite } from '../api/queries';
import { Button, Checkbox, CopyButton, DialogButton, ErrorNotice } from '../ui';
import { useFight } from './context';

export function ShareButton() {
  return (
    <DialogButton icon={Share2} label="Share" title="Share this fight">
      {() => <Sharing />}
    </DialogButton>
  );
}

function Sharing() {
  const { path, fight } = useFight();
  const share = useWrite(() => post(`${path}/share`));
  const revoke = useWrite(() => remove(`${path}/share`), share.reset);
  const publish = useWrite((isPublic: boolean) => patch(path, { public: isPublic }));
  // The service may not know the address by which it is reached. This page does.
  const link = share.data && `${location.origin}/fights/${fight.id}#share=${share.data.token}`;
  return (
    <>
      <p>
        Anyone with a share link can read this fight without a key. They see its posts, but no secret part of a sheet.
      </p>
      {link && <pre data-secret>{link}</pre>}
      <div className="row">
        {link ? (
          <CopyButton variant="primary" text={link}>
            Copy the link
          </CopyButton>
        ) : (
          <Button variant="primary" busy={share.isPending} onClick={() => share.mutate()}>
            {fight.shared ? 'Show the share link' : 'Make a share link'}
          </Button>
        )}
        {fight.shared && (
          <Button variant="danger" busy={revoke.isPending} onClick={() => revoke.mutate()}>
            Revoke the link
          </Button>
        )}
      </div>
      {fight.you.runs && (
        <Checkbox
          label="Public"
          hint="Listed in the search for everyone, with or without a key."
          checked={publish.isPending ? publish.variables : fight.public}
          onChange={publish.mutate}
        />
      )}
      <ErrorNotice error={share.error ?? revoke.error ?? publish.error} />
    </>
  );
}
