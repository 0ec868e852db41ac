import { spelledAs, type Data } from '#engine';

/** Sets a field of a document that a person may have typed, under whatever spelling it already has there. */
export function withField(document: Data, name: string, value: unknown): Data {
  return { ...document, [spelledAs(Object.keys(document), name) ?? name]: value };
}
