import type { Data } from '#engine';
import type { Draft } from '#transcripts';

/** Every fighter opens the fight, since a draft does not say who joins late. */
export function fightFileOf(document: Data, draft: Draft): Data {
  return { ...document, actions: draft.actions.map(({ action }) => action) };
}
