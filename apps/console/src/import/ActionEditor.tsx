import type { DraftAnswer } from '@application/imports/imports.types';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { Data } from '#engine';
import { queryClient } from '../api/queries';
import { useRuleset } from '../api/rulesets';
import { ActionFields } from '../forms/ActionFields';
import { asData, asText } from '../forms/schema';
import { labelOf } from '../lib/words';
import { Button, Dialog, Form, Loaded, Select } from '../ui';
import { mended } from './plan';
import { draftQuery } from './queries';
import { useWork } from './use-work';
import type { Work } from './work';

export function ActionEditor({ draft }: { draft: DraftAnswer }) {
  const { work, update } = useWork();
  if (!work.editing) return null;
  return (
    <Dialog
      title={`Edit action ${work.editing.number}`}
      onClose={() => update((before) => ({ ...before, editing: null }))}
    >
      <Editor draft={draft} editing={work.editing} />
    </Dialog>
  );
}

/** Edits all the actions that stand for one roll or post, so that one can be added after it, or none left. */
function Editor({ draft, editing }: { draft: DraftAnswer; editing: NonNullable<Work['editing']> }) {
  const { plan, update } = useWork();
  const { key, actions } = editing;
  const setActions = (changed: readonly Data[]) =>
    update((before) => ({ ...before, editing: { ...editing, actions: changed } }));
  const ruleset = useRuleset(draft.audit.ruleset, draft.audit.rulesetVersion);
  // An edit is tried before it is kept, so that what is wrong with it is said here, where it can be put right.
  const save = useMutation({
    async mutationFn() {
      const edited = mended(plan, { edits: { ...plan.mends.edits, [key]: actions } });
      await queryClient.fetchQuery(draftQuery(edited));
      update((before) => ({ ...before, plan: edited, editing: null }));
    },
  });
  const combatants = draft.basis.fighters;
  const add = (
    <Button icon={Plus} onClick={() => setActions([...actions, { type: 'end-turn' }])}>
      Add an action after it
    </Button>
  );
  return (
    <Loaded query={ruleset}>
      {(game) => (
        <Form write={save} onSubmit={save.mutate} submit="Keep the edit" also={add}>
          {actions.length === 0 && <p className="muted">These lines will give no action.</p>}
          {actions.map((action, index) => (
            <div key={index} className="stack">
              <div className="row spread bottom">
                <Select
                  label="Action"
                  choices={game.actions.map(({ type }) => [type, labelOf(type)])}
                  value={String(action['type'])}
                  onChange={(type) =>
                    setActions(actions.with(index, { type, actor: action['actor'], text: action['text'] }))
                  }
                />
                <Button variant="danger" onClick={() => setActions(actions.toSpliced(index, 1))}>
                  Remove
                </Button>
              </div>
              {action['type'] === 'join' && (
                <Select
                  required
                  label="Who joins"
                  hint="List them among the fighters first."
                  blank="Choose…"
                  choices={combatants.map(({ id, name }) => [id, name])}
                  value={asText(asData(action['combatant'])['id'])}
                  onChange={(id) => setActions(actions.with(index, { ...action, combatant: { id } }))}
                />
              )}
              <ActionFields
                ruleset={game}
                combatants={combatants}
                value={action}
                without={['text', 'combatant']}
                onChange={(changed) => setActions(actions.with(index, changed))}
              />
            </div>
          ))}
        </Form>
      )}
    </Loaded>
  );
}
