import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post, withQuery } from '../api/client';
import { useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { EncodingSelect } from '../forms/EncodingSelect';
import { useFormDraft } from '../forms/use-form-draft';
import { megabytesFor } from '../import/errand';
import { Button, Card, FileDrop, Form, TextArea } from '../ui';
import { Comparison } from './Comparison';

const MOST_MEGABYTES = megabytesFor(true);

async function held(file: File, encoding: string): Promise<{ id: string }> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB. Cut it down to the day of the fight.`);
  const { id } = await post(withQuery('/v1/submissions/logs', { name: file.name.slice(-200), encoding }), file);
  return { id };
}

/** It shows what would be kept before anything is, since a log holds more of someone's day than the fight. */
export function AddCopy() {
  const { path, fight } = useFight();
  const draft = useFormDraft(`copy.${fight.id}`, { text: '' });
  const [encoding, setEncoding] = useState('');
  const preview = useMutation({
    async mutationFn(file: File | undefined) {
      const log = file ? await held(file, encoding) : { text: draft.value.text };
      return { log, copy: await post(`${path}/copies/preview`, log) };
    },
  });
  const add = useWrite(() => post(`${path}/copies`, preview.data?.log), draft.dropThen<unknown>(preview.reset));
  return (
    <Card title="Add your own copy">
      {preview.data ? (
        <Form
          write={add}
          onSubmit={add.mutate}
          submit="Add this copy"
          also={<Button onClick={preview.reset}>Choose another</Button>}
        >
          <Comparison copy={preview.data.copy} />
          <p className="muted">
            Everyone who may read this fight will see these lines, and you cannot take them back. Adding them neither
            confirms nor contests the fight.
          </p>
        </Form>
      ) : (
        <Form
          write={preview}
          onSubmit={() => preview.mutate(undefined)}
          submit="Compare the logs"
          disabled={draft.value.text.trim() === ''}
          draft={draft}
        >
          <p className="muted">
            If your own log of this fight says something else, put it on the record beside this one.
          </p>
          <TextArea label="Paste your log" rows={7} spellCheck={false} {...draft.field('text')} />
          <FileDrop
            label="Or choose a file"
            hint={`Up to ${MOST_MEGABYTES} MB. Only the lines around the fight are kept.`}
            onFiles={([file]) => file && preview.mutate(file)}
          />
          {(preview.isError || encoding !== '') && <EncodingSelect value={encoding} onChange={setEncoding} />}
        </Form>
      )}
    </Card>
  );
}
