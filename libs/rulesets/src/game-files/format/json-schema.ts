import { isData, jsonSchemaOf, type Data } from '#engine';
import { gameFormat } from './game';
import { stepFormat } from './step';

/** With which an editor completes and checks a game file. */
export function gameJsonSchema(): Data {
  const schema = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'An encounter-log game',
    ...jsonSchemaOf(gameFormat),
    $defs: { step: jsonSchemaOf(stepFormat) },
  };
  const linkSteps = (_: string, part: unknown) =>
    isData(part) && part.format === 'steps' ? { ...part, format: undefined, items: { $ref: '#/$defs/step' } } : part;
  return JSON.parse(JSON.stringify(schema, linkSteps)) as Data;
}
