import type { CharacterRegister } from '#projections';
import type { Candidate, Person, Sides } from './channel-audits.types';

/** What one menu holds. */
const MOST_CANDIDATES = 25;

/**
 * The characters that a speaker is named after, as a proxy is, and those of the members who are there. A dice bot names
 * the player and not their proxy, so a player is matched to their character too, where only one can be meant.
 */
export function whoFought(register: CharacterRegister, people: readonly Person[], rollers: readonly string[]) {
  const rows = new Map<string, Candidate>();
  const note = ({ id, name, ruleset }: Omit<Candidate, 'speakers'>, ...speakers: string[]) =>
    rows.set(id, { id, name, ruleset, speakers: [...new Set([...(rows.get(id)?.speakers ?? []), ...speakers])] });

  for (const { name } of people) {
    for (const row of register.namesNearInAnyGame(name)) note(row, name);
  }
  const named = new Set(rows.keys());
  for (const { name, member } of people) {
    const theirs = member === undefined ? [] : register.list({ owner: member, limit: MOST_CANDIDATES });
    const present = theirs.filter(({ id }) => named.has(id));
    const meant = present.length > 0 ? present : theirs;
    for (const row of theirs) note(row, ...(meant.length === 1 && meant.includes(row) ? [name] : []));
  }

  const all = [...rows.values()];
  const rolled = all.filter(({ speakers }) => speakers.some((speaker) => rollers.includes(speaker)));
  const candidates = [...new Set([...rolled, ...all])].slice(0, MOST_CANDIDATES);
  return { candidates, likely: rollers.length === 2 ? duelOf(rolled) : undefined };
}

function duelOf([one, other, ...more]: readonly Candidate[]): Sides | undefined {
  if (!one || !other || more.length > 0 || one.ruleset !== other.ruleset) return undefined;
  return one.speakers.some((speaker) => other.speakers.includes(speaker)) ? undefined : [[one], [other]];
}
