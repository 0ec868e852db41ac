import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Card, FileDrop, Form, TextArea } from '../ui';
import { send, type Source } from './source';

export function AddLog({ isFirst, onAdd }: { isFirst: boolean; onAdd: (source: Source) => void }) {
  const [text, setText] = useState('');
  const add = useMutation({
    mutationFn: async (files: File[]) => {
      for (const file of files) onAdd(await send(file));
    },
    retry: false,
  });
  const addPaste = () => add.mutate([new File([text], 'pasted log')], { onSuccess: () => setText('') });
  const form = (
    <Form write={add} onSubmit={addPaste} submit="Read the log" disabled={text.trim() === ''}>
      <div className="columns log-entry">
        <TextArea
          label="Paste a log"
          className="log-paste"
          rows={9}
          spellCheck={false}
          value={text}
          onChange={setText}
        />
        <FileDrop
          multiple
          label="Or choose files"
          hint="Second Life, IRC, Minecraft, Discord or a forum. Up to 50 MB, gzipped or not."
          onFiles={add.mutate}
        />
      </div>
    </Form>
  );
  return (
    <Card>
      {isFirst ? (
        form
      ) : (
        <details>
          <summary>Add another log: a dice channel, or the other party's copy</summary>
          {form}
        </details>
      )}
    </Card>
  );
}
