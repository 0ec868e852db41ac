import { type Member, npcsFreedFrom } from '#access';
import { type Action, type Entrant, type Fight, type FightFile, InputError, sameName } from '#engine';

function withJoiner(action: Action, change: (joiner: Entrant) => Entrant): Action {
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

/** A `join` as its GM meant it. `gms` are those who run the fight and are no party to it. */
export function joinAsMeant(action: Action, fight: Fight, gms: readonly string[]): Action {
  return withJoiner(action, (joiner) => onTheSideNamed(npcsFreedFrom(gms, [])(joiner), fight));
}

/** People know a side by who is on it, so a combatant's name or id stands for theirs, and starts no new one. */
function onTheSideNamed(joiner: Entrant, { combatants }: Fight): Entrant {
  const { id, side } = joiner;
  if (side === id || combatants.some((one) => one.side === side)) return joiner;
  const named = combatants.filter((one) => sameName(one.name, side) || sameName(one.id, side));
  const [meant, another] = new Set(named.map((one) => one.side));
  if (another !== undefined)
    throw InputError.at(['combatant', 'side'], 'Combatants of that name are on several sides. Name the side itself.');
  return { ...joiner, side: meant ?? side };
}
