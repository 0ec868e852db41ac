import { RELAY_CHOICES } from '#community';
import { type ViewedFight, viewMoves } from '#encounters';
import { folded, searchable, usualAttackOf } from '#engine';
import { COMMANDS } from '../commands';
import { fightersOf } from '../moves/actor';
import { examplesOf, offer, showable, spelledOut } from '../moves/offers';
import { moveTypesOf } from '../moves/verbs';
import type { Offer } from '../port';
import type { Call } from './call';
import { charactersLike, inGame } from './characters';
import { gameIfAny } from './help';
import { written } from './line';

const plain = (names: readonly string[]) => names.map((name) => offer(name, name));

function movesFor(viewed: ViewedFight, command: string): Offer[] {
  const own = fightersOf(viewed).map(({ id }) => id);
  const responses = viewed.encounter.history.fight.awaiting.flatMap((awaited) => awaited.responses);
  const only = { attack: usualAttackOf(viewed.ruleset()), defend: responses[0] }[command];
  const isWhole = command === 'act' || command === 'odds';
  const moves = viewMoves(viewed)
    .moves.filter(({ yours, actor = '', type }) => yours && own.includes(actor) && (isWhole || type === only))
    .toSorted((a, b) => Number(b.due) - Number(a.due));
  return examplesOf(moves).flatMap((action) => {
    const [words, fields] = spelledOut(viewed, action) ?? [];
    if (!words || !fields) return [];
    const as = own.length > 1 && action.actor !== undefined ? [`as=${written(action.actor)}`] : [];
    const value = [...(isWhole ? [action.type] : []), ...fields, ...as].join(' ');
    return value === '' ? [] : offer([action.type, ...words, ...as].join(' '), value);
  });
}

async function choicesFor(call: Call, command: string, option: string): Promise<Offer[]> {
  const characters = async (among: { owner?: 'me' }) =>
    (await charactersLike(call, await call.member(), call.request.text, among)).map((one) =>
      offer(inGame(one), command === 'character' ? `${written(one.name)} game=${one.ruleset}` : written(one.name)),
    );
  switch (option) {
    case 'about': {
      const game = await gameIfAny(call);
      return plain([...Object.keys(COMMANDS), ...(game ? moveTypesOf(game) : [])]);
    }
    case 'game':
      return plain((await call.useCases.games.list()).rulesets.flatMap(({ id, retired }) => (retired ? [] : id)));
    case 'messages':
      return plain(RELAY_CHOICES);
    case 'name':
      return characters({ owner: 'me' });
    case 'opponents':
    case 'character':
      return characters({});
    case 'as':
    case 'side':
    case 'target':
      return call.readAsSender(({ encounter, viewer }) =>
        encounter.history.fight.combatants
          .filter(({ id }) => option !== 'as' || viewer.actsFor(id))
          .map(({ id, name }) => offer(name, option === 'target' ? written(id) : id)),
      );
    default:
      return call.readAsSender((viewed) => movesFor(viewed, command));
  }
}

const formOf = (text: string) => folded(searchable(text)).replaceAll("'", '');

/** The values of an option that have every word typed so far. */
export async function complete(call: Call, command: string, option: string): Promise<Offer[]> {
  const typed = call.request.text.split(/\s+/).map(formOf);
  const choices = await choicesFor(call, command, option);
  return showable(choices.filter((one) => typed.every((word) => formOf(one.label + one.command).includes(word))));
}
