import { z } from 'zod';
import type { Data } from '../data';
import { InputError, problemAt, type Path } from './input-error';
import { quoted } from './names';
import { Tidier, type Cast, type Shape } from './tidy';

const jsonSchemas = new WeakMap<z.ZodType, Data>();

/** What a schema accepts, as JSON Schema. */
export function jsonSchemaOf(schema: z.ZodType): Data {
  let json = jsonSchemas.get(schema);
  if (!json) {
    const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    jsonSchemas.set(schema, (json = described));
  }
  return json;
}

export interface Place {
  readonly path?: Path;
  readonly cast?: Cast;
}

/** Reads input as people type it, or throws an `InputError` that says where it is wrong. */
export function parseTyped<T>(schema: z.ZodType<T>, input: unknown, { path = [], cast = [] }: Place = {}): T {
  const tidier = new Tidier(cast);
  const tidied = tidier.tidy(jsonSchemaOf(schema) satisfies Shape, input, path);
  if (tidier.problems.length > 0) throw new InputError(tidier.problems);

  const parsed = schema.safeParse(tidied);
  if (parsed.success) return parsed.data;
  // Any option doubles the cost of a parse, so only input that has failed is parsed with our wording.
  const { issues } = schema.safeParse(tidied, { error: plainly }).error ?? parsed.error;
  throw new InputError(issues.map((issue) => problemAt([...path, ...issue.path], issue.message)));
}

const KINDS_OF_VALUE: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'This is required.';
  const given = typeof issue.input === 'string' ? `, not ${quoted(issue.input)}` : '';
  const unit = 'origin' in issue ? { string: ' characters', array: ' entries' }[String(issue.origin)] : undefined;
  switch (issue.code) {
    case 'invalid_type':
      return `This must be ${KINDS_OF_VALUE[issue.expected] ?? issue.expected}${given}.`;
    case 'invalid_union':
      return `This is not in a form that is accepted here${given}.`;
    case 'too_big':
      return `The most allowed is ${issue.maximum}${unit ?? ''}.`;
    case 'too_small':
      return unit !== undefined && issue.minimum === 1
        ? 'This cannot be empty.'
        : `The least allowed is ${issue.minimum}${unit ?? ''}.`;
    default:
      return undefined;
  }
}
