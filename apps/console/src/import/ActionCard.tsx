import type { DraftAnswer } from '@api/imports/imports.types';
import type { Data } from '#engine';
import type { DraftedAction } from '#transcripts';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useRuleset } from '../api/rulesets';
import { ActionFields } from '../forms/ActionFields';
import { inWords, labelOf } from '../lib/words';
import { Badge, Button, DialogButton, Form, Loaded, Notice, Select } from '../ui';

interface ActionCardProps {
  readonly action: DraftedAction;
  readonly draft: DraftAnswer;
  readonly onEdit: (key: string, actions: readonly Data[]) => Promise<void>;
}

export function ActionCard(props: ActionCardProps) {
  const { number, headline, action, findings, edited } = props.action;
  const { type, actor, target, text, source, rolls, claims, ...fields } = action;
  const facts = Object.entries({ How: fields, Rolled: rolls, Claimed: claims }).filter(
    ([, fact]) => inWords(fact) !== 'none',
  );
  return (
    <article className="draft-action stack tight" aria-label={`Action ${number}`}>
      <div className="row">
        <strong className="grow">
          #{number} {headline}
        </strong>
        {edited && <Badge tone="accent">Edited</Badge>}
        <DialogButton compact variant="quiet" icon={Pencil} label="Edit" title={`Edit action ${number}`}>
          {(close) => <Editor {...props} close={close} />}
        </DialogButton>
      </div>
      {facts.length > 0 && (
        <dl className="facts">
          {facts.map(([label, fact]) => [<dt key={label}>{label}</dt>, <dd key={`${label} is`}>{inWords(fact)}</dd>])}
        </dl>
      )}
      {findings.map(({ message }) => (
        <Notice key={message} tone="bad">
          {message}
        </Notice>
      ))}
    </article>
  );
}

/** Edits all the actions that stand for one roll or post, so that one can be added after it, or none left. */
function Editor({ action: { key }, draft, onEdit, close }: ActionCardProps & { close: () => void }) {
  const [actions, setActions] = useState(
    draft.actions.filter((each) => each.key === key).map(({ action: { source, ...action } }): Data => action),
  );
  const ruleset = useRuleset(String(draft.fight['ruleset']));
  const save = useMutation({ mutationFn: () => onEdit(key, actions), onSuccess: close });
  const combatants = Object.entries(draft.state.combatants).map(([id, { name, side }]) => ({ id, name, side }));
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
              <ActionFields
                ruleset={game}
                combatants={combatants}
                value={action}
                without={['text']}
                onChange={(changed) => setActions(actions.with(index, changed))}
              />
            </div>
          ))}
        </Form>
      )}
    </Loaded>
  );
}
