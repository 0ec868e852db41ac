import type { Entrant } from '../rules/action';
import { engineVersionOf, engineHas } from '../versions';
import type { FightFile } from './fight-file';
import { InputError, type Path } from './input-error';
import { idLike, quoted } from './names';
import { isVisible, NOT_VISIBLE } from './sameness';

/** Asked of a fight that is about to be stored. Reading a file asks less, so that one written earlier still opens. */
export function checkNames({ setup, actions = [] }: FightFile): void {
  if (!engineHas({ versions: { engine: engineVersionOf(setup), ruleset: setup.version } }, 'names-by-look')) return;
  const ids = setup.combatants.map(({ id }) => id);
  for (const [index, entrant] of setup.combatants.entries()) {
    checkVisible(entrant, ['combatants', index]);
    if (idLike(ids.slice(0, index), entrant.id) === undefined) continue;
    throw InputError.at(['combatants', index, 'id'], `${quoted(entrant.id)} is in this fight already.`);
  }
  for (const [index, { combatant }] of actions.entries()) {
    if (combatant) checkVisible(combatant, ['actions', index, 'combatant']);
  }
}

export function checkVisible(entrant: Entrant, path: Path): void {
  const unseen = (['id', 'name', 'side'] as const).find((part) => !isVisible(entrant[part]));
  if (unseen) throw InputError.at([...path, unseen], NOT_VISIBLE);
}
