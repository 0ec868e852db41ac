import { type ViewedFight, viewMoves, viewOdds } from '#encounters';
import { asName, type Data, nameIn, type Odds, type Spread, wordingOf } from '#engine';
import { Refusal } from '#refusal';
import { actorOf } from '../moves/actor';
import { interpret } from '../moves/interpret';
import { buttonsFor } from '../moves/offers';
import { moveCalled } from '../moves/verbs';
import { promptFor } from '../telling/situation';
import type { Call, Handler } from './call';
import { type Line, misread, withFields } from './line';
import { unknownVerb } from './nearest';

/** The action is worked out while the fight is held, so it is for the state that it lands on, and a repeat skips it. */
export async function actAs(call: Call, actionIn: (viewed: ViewedFight) => Data): Promise<void> {
  const member = await call.member();
  await call.useCases.encounters.actFrom(await call.fight(), member, call.contextOf(member), actionIn);
}

function actionMeant(call: Call, viewed: ViewedFight, verb: string, line: Line): Data {
  const move = moveCalled(viewed.ruleset(), viewed.encounter.history.fight, verb, line);
  if (!move) throw unknownVerb(call, verb, viewed.ruleset());
  const action = interpret(viewed, ...move);
  // It is one word short of ending a turn.
  if (action.type === 'end' && action.winner === undefined && action.draw === undefined) {
    throw misread(`Say how it ends: ${call.spell('end WINNER')} or ${call.spell('end draw')}`);
  }
  return action;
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
    return { text: `${asName(name)}: ${inWords(parts)}` };
  });

function inWords(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = (part: unknown) => (typeof part === 'object' ? `(${inWords(part)})` : inWords(part));
  if (Array.isArray(value)) return value.map(inner).join(', ');
  const told = Object.entries(value).map(([name, part]) => `${name} ${inner(part)}`);
  return told.filter((part) => !part.endsWith(' ()')).join(', ');
}

export const odds: Handler = (call, line) =>
  call.readAsSender((viewed) => {
    const [verb = 'attack', ...words] = line.words;
    const { fight } = viewed.encounter.history;
    const isNamed = moveCalled(viewed.ruleset(), fight, verb.toLowerCase(), { ...line, words });
    const action = isNamed
      ? actionMeant(call, viewed, verb.toLowerCase(), { ...line, words })
      : actionMeant(call, viewed, 'attack', line);
    return { text: tellOdds(viewed, viewOdds(viewed, action)) };
  });

const percent = (chance: number) => `${Number((chance * 100).toFixed(1))}%`;

function tellOdds(viewed: ViewedFight, { values, response, down, assumptions }: Odds): string {
  const { fight } = viewed.encounter.history;
  const tell = (spread: Spread) =>
    Object.entries(spread).map(([name, outcomes]) => {
      const { subject, tell } = wordingOf(viewed.ruleset(), fight, name);
      const [only, other] = outcomes;
      if (only && !other && only.chance === 1) return `${subject}: ${tell(only.value)}`;
      const likeliest = outcomes.slice(0, 4).map(({ value, chance }) => `${tell(value)} (${percent(chance)})`);
      return `${subject}: ${likeliest.join(', ')}${outcomes.length > likeliest.length ? ', …' : ''}`;
    });
  const parts = [
    ...tell(values),
    ...(response ? [`if answered with ${response.action.type}`, ...tell(response.values)] : []),
    ...Object.entries(down).map(([id, chance]) => `${asName(nameIn(fight, id))} goes down (${percent(chance)})`),
  ];
  if (parts.length === 0) throw new Refusal('invalid', 'That move has no odds: nothing in it is left to chance.');
  return [`Odds: ${parts.join('; ')}.`, ...assumptions].join('\n');
}
