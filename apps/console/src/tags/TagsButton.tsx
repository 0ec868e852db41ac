import { Tag, X } from 'lucide-react';
import { post, remove, withQuery } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { useFormDraft } from '../forms/use-form-draft';
import { Button, DialogButton, ErrorNotice, Form, TextField } from '../ui';

/** For a fight's GM, and staff who are not in it. */
export function TagsButton() {
  return (
    <DialogButton icon={Tag} label="Tags">
      {() => <Tags />}
    </DialogButton>
  );
}

function Tags() {
  const { path, fight } = useFight();
  const inUse = useGet('/v1/tags').data?.tags ?? [];
  const draft = useFormDraft(`tag.${fight.id}`, { tag: '' });
  const add = useWrite((sent: typeof draft) => post(`${path}/tags`, sent.value).then(sent.dropUnlessChanged));
  const takeOff = useWrite((tag: string) => remove(withQuery(`${path}/tags`, { tag })));
  return (
    <Form write={add} onSubmit={() => add.mutate(draft)} submit="Add the tag">
      <p className="muted">
        A tag gathers the fights of an event or a war, and has a board of its own. Once a fight counts, its tags are as
        public as its result.
      </p>
      <div className="row chips">
        {fight.tags.map((tag) => (
          <Button key={tag} compact aria-label={`Remove ${tag}`} onClick={() => takeOff.mutate(tag)}>
            <bdi>{tag}</bdi>
            <X />
          </Button>
        ))}
      </div>
      <ErrorNotice error={takeOff.error} />
      <TextField
        label="Tag"
        required
        maxLength={40}
        suggestions={inUse.filter((tag) => !fight.tags.includes(tag))}
        {...draft.field('tag')}
      />
    </Form>
  );
}
