import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { EncodingSelect } from '../forms/EncodingSelect';
import { useKept } from '../lib/kept';
import { Card, FileDrop, Form, TextArea } from '../ui';
import { megabytesFor } from './errand';
import { addSource, type HowToRead } from './source';
import { useMember, useWork } from './use-work';

export function AddLog() {
  const member = useMember();
  const { plan, change, isOwn } = useWork();
  // Kept apart from the rest, which a paste that is too long to store would otherwise take with it.
  const [{ text }, updatePaste] = useKept(member, 'paste', { text: '' });
  const setText = (typed: string) => updatePaste(() => ({ text: typed }));
  const [encoding, setEncoding] = useState('');
  const add = useMutation({
    mutationFn: async ({ files, how }: { files: File[]; how: HowToRead }) => {
      for (const file of files) {
        const source = await addSource(member, file, how, isOwn);
        change((before) => ({ ...before, sources: [...before.sources, source] }));
      }
    },
    retry: false,
  });
  const addPaste = () =>
    add.mutate(
      { files: [new File([text], 'pasted log')], how: { encoding: 'utf-8' } },
      { onSuccess: () => setText('') },
    );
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
          hint={`Second Life, IRC, Minecraft, Discord or a forum. Up to ${megabytesFor(isOwn)} MB, gzipped or not.`}
          onFiles={(files) => add.mutate({ files, how: { encoding } })}
        />
      </div>
      {(add.isError || encoding !== '') && <EncodingSelect value={encoding} onChange={setEncoding} />}
    </Form>
  );
  return (
    <Card>
      {plan.sources.length === 0 ? (
        form
      ) : (
        <details open={text !== '' || undefined}>
          <summary>Add another log: a dice channel{!isOwn && ", or the other party's copy"}</summary>
          {form}
        </details>
      )}
    </Card>
  );
}
