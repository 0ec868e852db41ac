import type { Data } from '#engine';
import { ApiError } from '../api/client';
import type { Schema } from './schema';
import { ObjectFields } from './SchemaField';
import { ScopeContext, type Scope } from './scope';

interface SchemaFormProps extends Omit<Scope, 'errors'> {
  readonly schema: Schema;
  readonly value: Data;
  readonly onChange: (value: Data) => void;
  /** The last refusal: each field that it names shows its own message. */
  readonly error?: Error | null;
  /** Where this value is in the request, such as `sheet`. */
  readonly path?: string;
  /** For fields with long descriptions. */
  readonly roomy?: boolean;
}

/** The fields of an object, from its JSON Schema. Entries that the schema does not name are left as they are. */
export function SchemaForm({ schema, value, onChange, error, path = '', roomy, ...scope }: SchemaFormProps) {
  const errors = error instanceof ApiError ? error.problem.errors : undefined;
  return (
    <ScopeContext value={{ ...scope, errors }}>
      <ObjectFields {...{ schema, value, onChange, path, roomy }} />
    </ScopeContext>
  );
}
