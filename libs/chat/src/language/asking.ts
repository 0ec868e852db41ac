import { asName, folded } from '#engine';
import { accountsOf } from '../accounts';
import { promptFor, trackerOf } from '../telling/situation';
import type { Call, Handler } from './call';
import { charactersInUse } from './characters';
import { misread, withFields } from './line';

const TOP = 5;
/** Said whether or not one is, since a dispute is not for everyone to know of. */
const HELD_OUT = 'A fight is held out while it is disputed or awaits confirmation.';

export const status: Handler = (call) =>
  call.readAsOnlooker((viewed) => {
    const prompt = promptFor(viewed, call.platform);
    return { text: trackerOf(viewed, prompt), buttons: prompt.buttons };
  });

export const turn: Handler = async (call) => {
  const { text, buttons, members } = await call.readAsOnlooker((viewed) => promptFor(viewed, call.platform));
  return { text, buttons, calls: await accountsOf(call, members) };
};

export const contest: Handler = async (call, line) => {
  const [member, fight] = [await call.member(), await call.fight()];
  const [{ action: given }] = withFields(line, 'action');
  const { prose = '' } = line;
  const [, number = given, reason = prose] = (given === undefined && /^#?(\d+)(?:[:,]?\s+|$)(.*)/s.exec(prose)) || [];
  if (reason === '') throw misread(`Say what is wrong: ${call.spell('contest REASON')}`);
  if (number !== undefined && !/^#?[1-9]\d{0,5}$/.test(number)) throw misread('An action is named by its number.');
  const action = number === undefined ? undefined : Number(number.replace('#', ''));
  const { disputes, channels } = call.useCases;
  const { id } = await call.inFight(() => disputes.open(member, call.contextOf(member), fight, { action, reason }));
  await channels.awaitDisputeEnd(member, { ...call.channel(), encounter: fight, dispute: id });
  const what = action === undefined ? 'this fight' : `action ${action}`;
  return {
    text: `${asName(member.name)} contests ${what}. Staff will look at it: ${call.links.to(`/disputes/${id}`)}`,
  };
};

export const board: Handler = async (call, { words }) => {
  const typed = words.join(' ') || (await usualGame(call));
  const [game = typed, other] = (await call.useCases.games.list()).rulesets
    .map(({ id }) => id)
    .filter((id) => folded(id).startsWith(folded(typed)));
  const request = {
    ruleset: other === undefined ? game : typed,
    of: 'characters',
    caller: await call.memberIfAny(),
  } as const;
  const { ruleset, entries } = await call.useCases.boards.page(request, { offset: 0, limit: TOP });
  const rows = entries.map(
    ({ rank, name, rating, wins, losses, provisional }) =>
      `${rank}. ${asName(name)} ${Math.round(rating)}${provisional ? '?' : ''} (won ${wins}, lost ${losses}).`,
  );
  const heading = `The ${ruleset} board: ${call.links.to(`/leaderboards/${ruleset}`)}`;
  const key = entries.some(({ provisional }) => provisional) ? ['A rating with ? is provisional.'] : [];
  return { text: [heading, ...(rows.length > 0 ? rows : ['No fight counts yet.']), ...key, HELD_OUT].join('\n') };
};

async function usualGame(call: Call): Promise<string> {
  if ((await call.fightIfAny()) !== undefined) return call.readAsOnlooker(({ encounter }) => encounter.opened.ruleset);
  const member = await call.memberIfAny();
  const [game, other] = new Set((member ? await charactersInUse(call, member) : []).map(({ ruleset }) => ruleset));
  if (game === undefined || other !== undefined) throw misread(`Say which game: ${call.spell('board GAME')}`);
  return game;
}
