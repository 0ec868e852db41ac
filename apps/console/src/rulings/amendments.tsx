import { type ReactNode, useState } from 'react';
import type { ReplayStep } from '#encounters';
import { type Data, type Entrant, entryOf, PROSE_FIELDS, type RulesetDescription } from '#engine';
import { useFight } from '../fight/context';
import { ActionFields } from '../forms/ActionFields';
import { hasFields, patchBetween, type Schema } from '../forms/schema';
import { SchemaForm } from '../forms/SchemaForm';
import { useFormDraft } from '../forms/use-form-draft';
import { DialogButton, Form } from '../ui';
import { type DraftChange, useDraft } from './draft';

/** Adding to the draft sends nothing. The preview is what checks it. */
const NOT_SENT = { error: null, isPending: false };

interface AmendProps {
  readonly ruleset: RulesetDescription;
  readonly onAdd: (change: DraftChange) => void;
}

function AmendButton({ title, children }: { title: string; children: (props: AmendProps) => ReactNode }) {
  const { ruleset } = useFight();
  const draft = useDraft();
  if (!draft || !ruleset) return null;
  const adding = (close: () => void) => (change: DraftChange) => {
    draft.add(change);
    close();
  };
  return (
    <DialogButton compact label="Amend" title={title}>
      {(close) => children({ ruleset, onAdd: adding(close) })}
    </DialogButton>
  );
}

export function AmendActionButton({ step }: { step: ReplayStep }) {
  return (
    <AmendButton title={`Amend action ${step.action}`}>
      {(props) => <AmendAction {...props} shown={step} />}
    </AmendButton>
  );
}

export function AmendSheetButton({ combatant }: { combatant: Entrant }) {
  return (
    <AmendButton title={`Amend ${combatant.name}'s sheet`}>
      {(props) => <AmendSheet {...props} combatant={combatant} />}
    </AmendButton>
  );
}

function AmendAction({ ruleset, onAdd, shown }: AmendProps & { shown: ReplayStep }) {
  const { id, combatants } = useFight().fight;
  // A live fight, or playback, may move on while this is open.
  const [step] = useState(shown);
  const form = useFormDraft<{ action: Data; values: Data }>(`amendment.${id}.${step.action}`, {
    action: { ...step.declaration },
    values: {},
  });
  const { action, values } = form.value;
  const whole: Schema | undefined = ruleset.actions.find(({ type }) => type === step.type)?.schema;
  const valueSchema = entryOf(whole?.properties, 'claims');
  const patch = { ...patchBetween({ ...step.declaration }, action), ...(Object.keys(values).length > 0 && { values }) };
  const add = form.dropThen<void>(() => onAdd({ ...patch, type: 'amend', action: step.action }));
  return (
    <Form
      draft={form}
      write={NOT_SENT}
      onSubmit={add}
      submit="Add to the ruling"
      disabled={Object.keys(patch).length === 0}
    >
      <p className="muted">{step.headline}. Change what was entered wrongly, and the rules work out the rest.</p>
      <ActionFields {...{ ruleset, combatants }} {...form.field('action')} without={['claims', ...PROSE_FIELDS]} />
      {valueSchema && hasFields(valueSchema) && (
        <details>
          <summary>Set a value by hand</summary>
          <SchemaForm schema={valueSchema} {...form.field('values')} />
        </details>
      )}
    </Form>
  );
}

function AmendSheet({ ruleset, onAdd, combatant }: AmendProps & { combatant: Entrant }) {
  const form = useFormDraft(`sheet-amendment.${useFight().fight.id}.${combatant.id}`, { sheet: combatant.sheet });
  const patch = patchBetween(combatant.sheet, form.value.sheet);
  const add = form.dropThen<void>(() => onAdd({ type: 'amend-sheet', combatant: combatant.id, sheet: patch }));
  return (
    <Form
      draft={form}
      write={NOT_SENT}
      onSubmit={add}
      submit="Add to the ruling"
      disabled={Object.keys(patch).length === 0}
    >
      <p className="muted">For this fight alone, from its start. The character's own sheet is not changed.</p>
      <SchemaForm schema={ruleset.sheet} {...form.field('sheet')} />
    </Form>
  );
}
