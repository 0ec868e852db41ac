import { field, parseTyped, rulesetNamed, type Ruleset } from '#engine';
import type { Aggregate } from '#event-store';
import { registry } from '#rulesets';
import { evolveCharacter, type Character, type CharacterEvent } from '#standings';
import { Refusal } from '../refusal';

export const characterAggregate: Aggregate<Character | null, CharacterEvent> = {
  initial: () => null,
  evolve: (state, event) => evolveCharacter(state, event, { author: event.envelope.author, time: event.envelope.time }),
};

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const nameSchema = field.name();

export const isCharacterId = (id: string): boolean => UUID.test(id);

export const noSuchCharacter = () => new Refusal('not-found', 'There is no such character.');

export function streamOfCharacter(id: string): string {
  if (!isCharacterId(id)) throw noSuchCharacter();
  return `character-${id}`;
}

export function existing(character: Character | null): Character {
  if (!character) throw noSuchCharacter();
  return character;
}

export function rulesetOf({ ruleset }: { readonly ruleset: string }): Ruleset {
  return rulesetNamed(registry, ruleset);
}

/** Held to the same rules as a combatant's name, which it will become. */
export function parseName(typed: string, place: string): string {
  return parseTyped(nameSchema, typed.normalize('NFC'), { path: [place] });
}
