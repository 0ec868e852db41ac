import type { Named } from '#access';
import { noSuchCharacter } from '#characters';
import { characters, type ReadModels } from '#projections';

/** Builds an answer in which characters go by their present names. */
export function withNames<Answer>(
  readModels: ReadModels,
  build: (named: (id: string) => Named) => Answer,
): Promise<Answer> {
  return readModels.query(characters, ({ nameOf }) => build((id) => ({ id, name: nameOf(id) })));
}

export async function registered(readModels: ReadModels, id: string): Promise<Named & { readonly ruleset: string }> {
  const row = await readModels.query(characters, ({ find }) => find(id));
  if (!row) throw noSuchCharacter();
  return { id, name: row.name, ruleset: row.ruleset };
}
