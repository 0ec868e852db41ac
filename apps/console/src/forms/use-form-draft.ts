import { useCallback } from 'react';
import { freshKey } from '../api/client';
import { useMe } from '../api/session';
import { useKept } from '../lib/kept';

interface Begun<Fields> {
  /** Only what was touched, so that the rest of a form follows the service. */
  readonly changes?: Partial<Fields>;
  readonly key?: string;
}

export interface FormDraft<Fields> {
  readonly value: Fields;
  readonly isBegun: boolean;
  readonly set: (changes: Partial<Fields>) => void;
  /** The `value` and `onChange` of one field. */
  readonly field: <Name extends keyof Fields>(
    name: Name,
  ) => { readonly value: Fields[Name]; readonly onChange: (value: Fields[Name]) => void };
  readonly drop: () => void;
  /** For a form that stays open after a write: what has been typed since this draft was sent is the next one. */
  readonly dropUnlessChanged: () => void;
  /** For `useWrite`: drops the draft, and then goes on. */
  readonly dropThen: <Answer>(next: (answer: Answer) => unknown) => (answer: Answer) => unknown;
  /** Headers for a POST, so that it is stored once even if the page is reloaded between two tries. */
  readonly once: Readonly<Record<string, string>>;
}

/**
 * A form's fields, which outlast a link, Back and a reload until they are dropped or their member signs out.
 * `name` says which form this is, and of what: `reply.${dispute}`. Fields must be plain JSON, and never a credential.
 */
export function useFormDraft<Fields extends object>(name: string, initial: Fields): FormDraft<Fields> {
  const [{ changes, key }, update] = useKept<Begun<Fields>>(useMe()?.id ?? '', `form.${name}`, {});
  const value = { ...initial, ...changes };
  const set = useCallback(
    (more: Partial<Fields>) => update((before) => ({ changes: { ...before.changes, ...more }, key: freshKey() })),
    [update],
  );
  const drop = () => update(() => ({}));
  return {
    value,
    isBegun: changes !== undefined,
    set,
    field: (field) => ({
      value: value[field],
      onChange: (part) => {
        const one: Partial<Fields> = {};
        one[field] = part;
        set(one);
      },
    }),
    drop,
    dropUnlessChanged: () => update((now) => (now.key === key ? {} : now)),
    dropThen: (next) => (answer) => {
      drop();
      return next(answer);
    },
    once: key === undefined ? {} : { 'idempotency-key': key },
  };
}
