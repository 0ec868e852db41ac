import { type Data, idLike } from '#engine';
import { duellistsOf } from './duel';
import type { DuelTerms } from './events';

/** The side of several opponents. One alone has a side of their own. */
const CHALLENGED = 'challenged';
const ID_CHARACTERS = 24;
const TITLE_CHARACTERS = 200;

/** Something that can be typed in a chat, and that no other combatant or side has. */
export function combatantIdFor(name: string, taken: readonly string[]): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['fighter'];
  const stem = Array.from(words.join('-')).slice(0, ID_CHARACTERS).join('');
  for (let number = 1; ; number += 1) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    if (idLike(taken, id) === undefined) return id;
  }
}

export function titleOf({ challenger, opponents }: DuelTerms, nameOf: (character: string) => string): string {
  const against = (foes: string) => `${nameOf(challenger.character)} against ${foes}`;
  const title = against(new Intl.ListFormat('en-GB').format(opponents.map(({ character }) => nameOf(character))));
  return title.length <= TITLE_CHARACTERS ? title : against(opponents.length === 1 ? 'another' : 'several');
}

/** The fight that a duel opens. It gives no sheet, option or die, so nothing in it is a player's word. */
export function fightFileOf(terms: DuelTerms, nameOf: (character: string) => string): Data {
  const taken = [CHALLENGED];
  const combatants = duellistsOf(terms).map(({ character }, index) => {
    const id = combatantIdFor(nameOf(character), taken);
    taken.push(id);
    return { id, character, side: index > 0 && terms.opponents.length > 1 ? CHALLENGED : id };
  });
  const { ruleset, kind } = terms;
  return { title: titleOf(terms, nameOf), ruleset, kind, mode: 'enforce', dice: 'server', combatants };
}
