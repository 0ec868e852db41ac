import { useMutation } from '@tanstack/react-query';
import { useKept } from '../lib/kept';
import { Card, FileDrop, Form, TextArea } from '../ui';
import { addSource } from './source';
import { useMember, useWork } from './use-work';

export function AddLog() {
  const member = useMember();
  const { plan, change } = useWork();
  // Kept apart from the rest, which a paste that is too long to store would otherwise take with it.
  const [{ text }, updatePaste] = useKept(member, 'paste', { text: '' });
  const setText = (typed: string) => updatePaste(() => ({ text: typed }));
  const add = useMutation({
    mutationFn: async (files: File[]) => {
      for (const file of files) {
        const source = await addSource(member, file);
        change((before) => ({ ...before, sources: [...before.sources, source] }));
      }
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
      {plan.sources.length === 0 ? (
        form
      ) : (
        <details open={text !== '' || undefined}>
          <summary>Add another log: a dice channel, or the other party's copy</summary>
          {form}
        </details>
      )}
    </Card>
  );
}
