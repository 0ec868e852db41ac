import { useState } from 'react';
import type { ErasurePreview } from '#application';
import type { MemberView } from '#community';
import { looksSame } from '#engine';
import { post } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { counted } from '../lib/words';
import { Button, Form, Loaded, TextField } from '../ui';

export function EraseMember({ member: { id, label }, close }: { member: MemberView; close: () => void }) {
  const path = `/v1/members/${id}/erasure` as const;
  const query = useGet(path);
  const erase = useWrite(() => post(path), close);
  const [typed, setTyped] = useState('');
  return (
    <Loaded query={query}>
      {(preview) => (
        <Form
          write={erase}
          onSubmit={erase.mutate}
          submit="Erase for good"
          disabled={!looksSame(typed, label)}
          also={<Button onClick={close}>Cancel</Button>}
        >
          <Consequences {...preview} />
          <TextField label="Type their name to confirm" hint="It cannot be undone." value={typed} onChange={setTyped} />
        </Form>
      )}
    </Loaded>
  );
}

function Consequences(preview: ErasurePreview) {
  const { keys, accounts, fights, posts, lines, messages, sheetNotes, speakers, characters } = preview;
  return (
    <>
      <h3>What goes</h3>
      <ul>
        <li>
          Their name, {counted(keys, 'key')} and {counted(accounts, 'linked account')}. They become “Erased member”.
        </li>
        <li>
          In {counted(fights, 'fight')}: {counted(posts, 'post')}, {counted(lines, 'log line')} and{' '}
          {counted(messages, 'dispute message')}, with the log lines behind those posts and any title or seed that they
          wrote as a player.
        </li>
        {speakers.length > 0 && <li>Those are the lines of {speakers.join(', ')}. Check that each is this person.</li>}
        <li>{counted(sheetNotes, 'note')} sent with a sheet.</li>
      </ul>
      <h3>What stays</h3>
      <ul>
        <li>Every fight, roll, result and rating, and what they decided as staff, with its reasons.</li>
        <li>Their characters’ names and sheets{characters.length > 0 && `: ${characters.join(', ')}`}.</li>
        <li>What other people wrote about them, and their lines under any other name. Staff can hide those.</li>
        <li>Earlier backups, bundles that were downloaded, and whatever was said in a chat.</li>
        <li>The hidden text in the store itself, until that is restored from a backup that leaves it out.</li>
      </ul>
      <p className="muted">
        They cannot download their data afterwards. Nothing stops them joining again as a new member.
      </p>
    </>
  );
}
