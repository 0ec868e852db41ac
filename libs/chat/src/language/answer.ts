import { asChatLine } from '#engine';
import { COMMANDS, type CommandName, type CommandSpec, isCommand } from '../commands';
import { moveCalled } from '../moves/verbs';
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

async function isAMove(call: Call, verb: string, rest: string): Promise<boolean> {
  if (isCommand(verb) && !GIVE_WAY.includes(verb)) return false;
  const found =
    (await call.fightIfAny()) === undefined
      ? undefined
      : await call.readAsOnlooker(({ ruleset, encounter: { history, result } }) => ({
          game: ruleset(),
          isMove: moveCalled(ruleset(), history.fight, verb, readLine(rest)) !== undefined,
          isOver: result !== undefined,
        }));
  if (isCommand(verb)) return found !== undefined && found.isMove && !found.isOver;
  if (!found?.isMove) throw unknownVerb(call, verb, found?.game);
  return true;
}

/** Carries out a request. It throws whatever refuses it. */
export async function answer(call: Call): Promise<Reply | undefined> {
  const [verb, rest] = splitVerb(call.request.text.trim() || 'help');
  if ((await isAMove(call, verb, rest)) || !isCommand(verb)) return void (await move(verb)(call, readLine(rest)));

  const { answers, options }: CommandSpec = COMMANDS[verb];
  const isProse = options[0]?.written === 'last';
  const line = readLine(rest, isProse ? options.slice(1).map(({ name }) => name) : undefined);
  const message = await HANDLERS[verb](call, line);
  if (!message) return undefined;
  const to = answers === 'channel' && call.request.channel !== undefined ? 'channel' : 'sender';
  return { ...message, text: asChatLine(message.text, call.platform.medium), to };
}
