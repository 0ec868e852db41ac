import { type ViewedFight } from '#encounters';
import { asName, type Combatant, isActive } from '#engine';
import { Refusal } from '#refusal';
import { anyOf, requireFighter } from '../names';

/** Those for whom someone acts without saying so: their own or, for a GM, those that have no player. */
export function fightersOf({ encounter, viewer }: ViewedFight): Combatant[] {
  const { combatants } = encounter.history.fight;
  return combatants.filter(({ owner }) => (owner === undefined ? viewer.runs : owner === viewer.asker.member?.id));
}

/** Whom a command is for. `likely` are those who could do it now, the likeliest first. */
export function actorOf(viewed: ViewedFight, as: string | undefined, likely: readonly string[] = []): Combatant {
  if (as !== undefined) return requireFighter(viewed.encounter.history.fight, as);
  const all = fightersOf(viewed);
  const standing = all.some(isActive) ? all.filter(isActive) : all;
  const [first, second] = standing;
  if (!first) {
    const hint = viewed.viewer.runs ? ' As its GM, say for whom, with as=NAME.' : '';
    throw new Refusal('forbidden', `You have no fighter in this fight.${hint}`);
  }
  const due = likely.map((id) => standing.find((one) => one.id === id)).find(Boolean);
  if (due ?? !second) return due ?? first;
  throw new Refusal('invalid', `Say for whom: ${anyOf(standing.slice(0, 6).map(({ id }) => `as=${asName(id)}`))}.`);
}
