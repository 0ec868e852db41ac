import type { ViewedFight } from '#encounters';
import { asChatLine } from '#engine';
import { COMMANDS, type CommandName, type CommandSpec, isCommand } from '../commands';
import {
  dueMoveStarting,
  moveCalled,
  moveHintedBy,
  moveTypesOf,
  nothingToAnswer,
  SHORTEST_PREFIX,
} from '../moves/verbs';
import type { Reply } from '../port';
import { character, link, unlink } from './account';
import { board, contest, status, turn } from './asking';
import type { Call, Handler } from './call';
import { dice, fight, release } from './channel';
import { accept, challenge, decline } from './duels';
import { join, npc, open, undo } from './gm';
import { help } from './help';
import { inbox } from './inbox';
import { readLine, splitVerb } from './line';
import { unknownVerb } from './nearest';
import { odds } from './odds';
import { act, move, moves, post, sheet } from './play';

const HANDLERS: Record<CommandName, Handler> = {
  ...{ help, link, unlink, inbox, character, challenge, accept, decline },
  ...{ act, attack: move('attack'), defend: move('defend'), post, yield: move('yield') },
  ...{ status, turn, moves, sheet, odds, contest, board, fight, release },
  ...{ open, npc, join, adjust: move('adjust'), undo, dice },
};

/** They start a fight, so in one that is running, a game's own move of the same name is what is meant. */
const GIVE_WAY: readonly string[] = ['challenge', 'accept', 'open', 'fight'] satisfies CommandName[];

/** Nothing is rolled, and nothing is lost, if one of these was not what was meant. */
const HARMLESS: readonly CommandName[] = ['help', 'character', 'status', 'turn', 'moves', 'sheet', 'odds', 'board'];

type Meant = { readonly command: CommandName } | { readonly move: string };

function meantIn(viewed: ViewedFight | undefined, call: Call, verb: string, rest: string): Meant {
  const [game, fight] = [viewed?.ruleset(), viewed?.encounter.history.fight];
  const isMove = game && fight && moveCalled(game, fight, verb, readLine(rest)) !== undefined;
  if (isCommand(verb)) return isMove && viewed?.encounter.result === undefined ? { move: verb } : { command: verb };
  if (isMove) return { move: verb };

  const known = new Set([...Object.keys(COMMANDS), ...(game ? moveTypesOf(game) : [])]);
  const [whole, other] = [...known].filter((name) => verb.length >= SHORTEST_PREFIX && name.startsWith(verb));
  if (whole !== undefined && other === undefined) {
    if (isCommand(whole) && HARMLESS.includes(whole)) return { command: whole };
    if (viewed && dueMoveStarting(viewed, verb) === whole) return { move: whole };
  }
  const hinted = game?.actions[moveHintedBy(game, verb) ?? ''];
  if (hinted?.timing === 'response' && fight?.awaiting.length === 0) throw nothingToAnswer();
  throw unknownVerb(call, verb, game);
}

async function meantBy(call: Call, verb: string, rest: string): Promise<Meant> {
  if (isCommand(verb) && !GIVE_WAY.includes(verb)) return { command: verb };
  const look = (viewed?: ViewedFight) => meantIn(viewed, call, verb, rest);
  return (await call.fightIfAny()) === undefined ? look() : call.readAsOnlooker(look);
}

/** Carries out a request. It throws whatever refuses it. */
export async function answer(call: Call): Promise<Reply | undefined> {
  const [verb, rest] = splitVerb(call.request.text.trim() || 'help');
  const meant = await meantBy(call, verb, rest);
  if ('move' in meant) return void (await move(meant.move)(call, readLine(rest)));

  const { answers, options }: CommandSpec = COMMANDS[meant.command];
  const isProse = options[0]?.written === 'last';
  const line = readLine(rest, isProse ? options.slice(1).map(({ name }) => name) : undefined);
  const message = await HANDLERS[meant.command](call, line);
  if (!message) return undefined;
  const to = answers === 'channel' && call.request.channel !== undefined ? 'channel' : 'sender';
  return { ...message, text: asChatLine(message.text, call.platform.medium), to };
}
