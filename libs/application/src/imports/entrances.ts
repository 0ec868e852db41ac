import { type Data, type Entrant, entryOf, fieldOf, isData } from '#engine';
import type { Question } from '#transcripts';
import type { HurtEntrant } from '../characters/character-pins';
import { ENTRANCE_QUESTION } from './imports.types';
import { withField } from './with-field';

/** What each answer says of `carry`. With none, the fight starts from the sheet and the earlier harm stays. */
const CARRY: Readonly<Record<string, boolean>> = { hurt: true, fresh: false };

/** A log seldom says how its fighters came in, and the answer changes both the verdict and their health afterwards. */
export function entranceQuestion(
  { combatant, name, hp, maxHp }: HurtEntrant,
  answers: Readonly<Record<string, string>>,
): Question {
  const id = ENTRANCE_QUESTION + combatant;
  const choices = [
    ...(hp > 0 ? [{ value: 'hurt', label: `Hurt, at ${hp} of ${maxHp}` }] : []),
    { value: 'fresh', label: 'Fresh: they had healed' },
    { value: 'unhealed', label: 'Played as fresh, but keep the wounds' },
  ];
  const answer = choices.find(({ value }) => value === entryOf(answers, id))?.value;
  return {
    id,
    text: `The record has ${name} at ${hp} of ${maxHp} before this fight. Did they come in hurt or fresh?`,
    places: [],
    choices,
    chosen: answer ?? 'unhealed',
    answered: answer !== undefined,
  };
}

/** The fight file with the answers written in. `entrants` are its combatants as they were read, in the same order. */
export function withEntrances(fight: Data, entrants: readonly Entrant[], questions: readonly Question[]): Data {
  const combatants = [fieldOf(fight, 'combatants')].flat().map((combatant, index) => {
    const asked = questions.find(({ id }) => id === ENTRANCE_QUESTION + entrants[index]?.id);
    const carry = entryOf(CARRY, asked?.chosen ?? '');
    return carry !== undefined && isData(combatant) ? withField(combatant, 'carry', carry) : combatant;
  });
  return withField(fight, 'combatants', combatants);
}
