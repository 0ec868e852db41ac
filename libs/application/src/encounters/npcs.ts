import { type Member, npcsFreedFrom } from '#access';
import type { Action, Entrant, FightFile } from '#engine';

export function withJoiner(action: Action, change: (joiner: Entrant) => Entrant): Action {
  return action.combatant ? { ...action, combatant: change(action.combatant) } : action;
}

/** The file without its GM as the player of her own NPCs, whether they open the fight or join it. */
export function withNpcsOf(gm: Member, file: FightFile): FightFile {
  const { setup, actions } = file;
  const joiners = actions?.flatMap(({ combatant }) => combatant ?? []) ?? [];
  const freed = npcsFreedFrom([gm.id], [...setup.combatants, ...joiners]);
  return {
    ...file,
    setup: { ...setup, combatants: setup.combatants.map(freed) },
    actions: actions?.map((action) => withJoiner(action, freed)),
  };
}
