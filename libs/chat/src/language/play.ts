import { type ViewedFight, viewMoves } from '#encounters';
import { asName, type Data, inWords, labelOf, nameIn, sameData } from '#engine';
import { Refusal } from '#refusal';
import { actorOf } from '../moves/actor';
import { interpret } from '../moves/interpret';
import { buttonsFor } from '../moves/offers';
import { fightAfter } from '../moves/trial';
import { dueMoveStarting, moveCalled } from '../moves/verbs';
import { promptFor } from '../telling/situation';
import type { Call, Handler } from './call';
import { type Line, misread, withFields, written } from './line';
import { unknownVerb } from './nearest';

/** The action is worked out while the fight is held, so it is for the state that it lands on, and a repeat skips it. */
export async function actAs(call: Call, actionIn: (viewed: ViewedFight) => Data): Promise<void> {
  await call.inFight((id, member) => call.useCases.encounters.actFrom(id, member, call.contextOf(member), actionIn));
}

export function actionMeant(call: Call, viewed: ViewedFight, verb: string, line: Line): Data {
  const called = (name: string) => moveCalled(viewed.ruleset(), viewed.encounter.history.fight, name, line);
  const move = called(verb) ?? called(dueMoveStarting(viewed, verb) ?? verb);
  if (!move) throw unknownVerb(call, verb, viewed.ruleset());
  const action = interpret(viewed, ...move);
  if (withFields(line, 'seen')[0].seen !== undefined) requireOwnButton(call, viewed, action);
  // It is one word short of ending a turn.
  if (action.type === 'end' && action.winner === undefined && action.draw === undefined) {
    throw misread(`Say how it ends: ${call.spell('end WINNER')} or ${call.spell('end draw')}`);
  }
  if (action.type === 'adjust') requireChange(call, viewed, action);
  return action;
}

/** A GM may act for anyone, but a stray tap must not spend a player's move. */
function requireOwnButton(call: Call, { encounter, viewer }: ViewedFight, { type, actor }: Data): void {
  const fighter = encounter.history.fight.combatants.find(({ id }) => id === actor);
  if (!viewer.runs || fighter?.owner === undefined || fighter.owner === viewer.asker.member?.id) return;
  const typed = call.spell(`act ${String(type)} as=${written(fighter.id)}`);
  throw new Refusal(
    'forbidden',
    `That button is for ${asName(fighter.name)}'s player. To act for them as GM: ${typed}`,
  );
}

function requireChange(call: Call, viewed: ViewedFight, action: Data): void {
  const { combatants } = viewed.encounter.history.fight;
  if (!sameData(fightAfter(viewed, action)?.combatants, combatants)) return;
  const hasHp = combatants.some(({ id, hp }) => id === action.target && hp !== null);
  const why = hasHp ? '' : ' They have no hit points.';
  throw misread(`That would change nothing.${why} For what can be changed: ${call.spell('help adjust')}`);
}

export const move =
  (verb: string): Handler =>
  (call, line) =>
    actAs(call, (viewed) => actionMeant(call, viewed, verb, line));

export const act: Handler = (call, { words: [verb, ...words], ...line }) => {
  if (verb === undefined) throw misread(`Say which move. ${call.spell('moves')} lists yours.`);
  return move(verb.toLowerCase())(call, { ...line, words });
};

export const post: Handler = (call, line) => {
  if (line.prose === undefined) throw misread(`Say what: ${call.spell('post TEXT')}`);
  return move('post')(call, line);
};

export const moves: Handler = (call, line) =>
  call.readAsSender((viewed) => {
    const { moves, due } = viewMoves(viewed);
    const [{ as }] = withFields(line, 'as');
    const actor = as === undefined && viewed.viewer.runs && due[0] ? due[0] : actorOf(viewed, as, due).id;
    const own = moves.filter((one) => one.yours && (one.actor ?? actor) === actor);
    const types = own.map(({ type }) => call.spell(type)).join(', ');
    const name = asName(nameIn(viewed.encounter.history.fight, actor));
    const buttons = own.filter((one) => one.due);
    return {
      text: `${promptFor(viewed, call.platform).text}\nOpen to you, for ${name}: ${types || 'nothing'}`,
      buttons: buttonsFor(viewed, buttons),
    };
  });

export const sheet: Handler = (call, line) =>
  call.readAsSender((viewed) => {
    const { id, name } = actorOf(viewed, withFields(line, 'as')[0].as ?? (line.words.join(' ') || undefined));
    const parts = viewed.filter.sheet(id, viewed.encounter.history.sheets.get(id) ?? {});
    return { text: `${asName(name)}: ${sheetInWords(parts)}` };
  });

/** The plain parts share a line, and each list of things has one of its own. */
function sheetInWords(sheet: Data): string {
  const parts = Object.entries(sheet);
  const plain = Object.fromEntries(parts.filter(([, value]) => typeof value !== 'object'));
  const lists = parts.filter(([, value]) => typeof value === 'object' && inWords(value) !== 'none');
  const lines = lists.map(([name, value]) => `${labelOf(name)}: ${[value].flat().map(inWords).join('; ')}.`);
  return [...(Object.keys(plain).length > 0 ? [`${inWords(plain)}.`] : []), ...lines].join('\n');
}
