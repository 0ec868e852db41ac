import { type Data, entryOf, isData } from '#engine';
import { ApiError } from '../api/client';
import { queryClient, useWrite } from '../api/queries';
import { inWords, labelOf } from '../lib/words';
import { useFormDraft } from './use-form-draft';

interface EditOptions<Saved> {
  /** `was` is what the page showed of each field when it was first touched. */
  readonly send: (changes: Partial<Saved>, was: Data, once: Readonly<Record<string, string>>) => Promise<unknown>;
  readonly onDone?: () => void;
  /** Where a field's label is not its name. */
  readonly labels?: Readonly<Record<string, string>>;
  readonly show?: (value: unknown, field: string) => string;
}

/**
 * A form over something that several people edit. It sends only what was touched, so the rest stays as others left it.
 * If someone changed the same field first, it says to what, and only a second save replaces theirs.
 */
export function useEdit<Saved extends object>(name: string, saved: Saved, options: EditOptions<Saved>) {
  const { send, onDone, labels = {}, show = inWords } = options;
  const draft = useFormDraft<{ changes: Partial<Saved>; was: Data }>(`edit.${name}`, { changes: {}, was: {} });
  const { changes, was } = draft.value;
  const value = { ...saved, ...changes };

  function set(more: Partial<Saved>): void {
    const seen = Object.keys(more).map((field) => [field, entryOf(saved as Data, field) ?? null] as const);
    draft.set({ changes: { ...changes, ...more }, was: { ...Object.fromEntries(seen), ...was } });
  }

  async function tellOfOthers(error: unknown): Promise<never> {
    const present = error instanceof ApiError && error.status === 412 ? error.problem['present'] : undefined;
    if (!isData(present)) throw error;
    draft.set({ was: { ...was, ...present } });
    await queryClient.invalidateQueries();
    const theirs = Object.entries(present).map(
      ([field, now]) => `${labels[field] ?? labelOf(field)}: ${show(now, field)}`,
    );
    const advice = 'Save again to replace theirs with yours, or discard yours.';
    throw new Error(['Not saved. Someone else has just set', ...theirs, advice].join('\n'));
  }

  const write = useWrite(
    () => send(changes, was, draft.once).catch(tellOfOthers),
    draft.dropThen(() => onDone?.()),
  );
  const discard = () => {
    draft.drop();
    write.reset();
  };
  return {
    value,
    changes,
    set,
    field: <Name extends keyof Saved>(field: Name) => ({
      value: value[field],
      onChange: (part: Saved[Name]) => {
        const one: Partial<Saved> = {};
        one[field] = part;
        set(one);
      },
    }),
    isSaved: write.isSuccess && !draft.isBegun,
    /** For `Form`. */
    form: { write, labels, onSubmit: () => write.mutate(), draft: { isBegun: draft.isBegun, drop: discard } },
  };
}
