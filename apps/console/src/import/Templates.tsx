import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { get, post, put } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useRole } from '../api/session';
import { useKept } from '../lib/kept';
import { Badge, Button, ErrorNotice, Form, TextArea, TextField } from '../ui';
import { useMember } from './use-work';

const PATH = '/v1/imports/templates';

/** From the list as it is now, since others may have changed it while this page was open. */
async function changeWordings(change: (now: readonly string[]) => string[]) {
  const { templates } = await get(PATH);
  return put(PATH, { templates: change(templates), was: { templates } });
}

export function Templates({ onSaved }: { onSaved: () => void }) {
  const [{ template, sample }, update] = useKept(useMember(), 'wording', { template: '', sample: '' });
  const saved = useGet(PATH).data?.templates;
  const maySave = useRole('staff') && saved !== undefined;
  const trial = useMutation({ mutationFn: () => post(`${PATH}/try`, { template, sample }) });
  const save = useWrite(changeWordings, onSaved);
  const saveButton = maySave && (
    <Button
      disabled={template.trim() === ''}
      busy={save.isPending}
      onClick={() => save.mutate((now) => [...new Set([...now, template.trim()])])}
    >
      Save, and read the log again
    </Button>
  );
  return (
    <Form write={trial} onSubmit={trial.mutate} submit="Try it" also={saveButton}>
      <ul className="list">
        {saved?.map((each) => (
          <li key={each} className="row spread">
            <code>{each}</code>
            {maySave && (
              <Button
                variant="quiet"
                compact
                icon={X}
                aria-label={`Remove ${each}`}
                onClick={() => save.mutate((now) => now.filter((other) => other !== each))}
              />
            )}
          </li>
        ))}
      </ul>
      <TextField
        required
        label="Wording"
        placeholder="{roller} rolls {faces} out of {sides}"
        hint="Write the line with {roller}, {faces}, {sides}, {count}, {total}, {expression}, {label} or {any} where it varies."
        value={template}
        onChange={(typed) => update((before) => ({ ...before, template: typed }))}
      />
      <TextArea
        required
        label="Sample lines"
        className="log-paste"
        value={sample}
        onChange={(typed) => update((before) => ({ ...before, sample: typed }))}
      />
      <ul className="stack tight" aria-live="polite">
        {trial.data?.lines.map(({ text, roll }, index) => (
          <li key={index} className="row spread">
            <code>{text}</code>
            <Badge tone={roll ? 'good' : 'neutral'}>
              {roll
                ? `${roll.roller ?? 'The speaker'}: ${roll.faces.join(', ') || roll.total}${roll.sides ? ` on a d${roll.sides}` : ''}`
                : 'No match'}
            </Badge>
          </li>
        ))}
      </ul>
      <ErrorNotice error={save.error} />
    </Form>
  );
}
