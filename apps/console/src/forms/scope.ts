import { createContext, use } from 'react';
import type { FieldError } from '#refusal';
import type { Schema } from './schema';

/** What a form needs to know besides its schema. */
export interface Scope {
  /** The choices for the formats `combatant` and `side`. Without them, those are typed. */
  readonly combatants?: readonly { readonly id: string; readonly name: string; readonly side: string }[];
  /** The schema of the format `sheet`. */
  readonly sheet?: Schema;
  /** Words to offer, by a field's path. */
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
  readonly errors?: readonly FieldError[];
}

export const ScopeContext = createContext<Scope>({});

export interface FieldProps {
  readonly schema: Schema;
  readonly label: string;
  /** As the service names it in an error: `combatants[1].sheet.level`. */
  readonly path: string;
  readonly required: boolean;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

export function useErrorAt(path: string): string | undefined {
  return use(ScopeContext).errors?.find(({ field }) => field === path)?.message;
}

export const pathTo = (path: string, name: string) => (path === '' ? name : `${path}.${name}`);
