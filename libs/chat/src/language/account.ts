import { asChatLine, asName, inQuotes } from '#engine';
import { accountsOf } from '../accounts';
import { allOf } from '../names';
import type { Call, Handler } from './call';
import { charactersCalled, charactersInUse, charactersLike, inGame, onlyOne } from './characters';
import { withFields } from './line';

export const link: Handler = async (call, { words }) => {
  const { useCases, platform, request } = call;
  const code = words.join('');
  if (code === '') {
    const member = await call.memberIfAny();
    return { text: member ? `This account is linked to ${asName(member.name)}.` : call.howToLink() };
  }
  const account = { network: platform.network, account: call.account(), name: request.name };
  const member = await useCases.linkCodes.redeem(code, account);
  await warnOtherAccounts(call, member.id);
  const isSeen = request.channel !== undefined && !platform.hidesCommands;
  const mine = { player: 'me', result: 'unfinished', limit: 1 } as const;
  const { encounters } = await useCases.search.search(member, mine);
  const lines = [
    `This account is now linked to ${asName(member.name)}.`,
    ...(isSeen ? ['Next time, send the code in private: whoever uses one first becomes you.'] : []),
    encounters.length > 0
      ? `You are in a fight: say ${call.spell('turn')} in its channel.`
      : `Next: ${call.spell('challenge NAME')}`,
  ];
  return { text: lines.join('\n') };
};

/** The link is made, so one who cannot be reached must not make it seem to have failed. */
async function warnOtherAccounts(call: Call, member: string): Promise<void> {
  const { platform, request, links } = call;
  const warning = `${inQuotes(request.name)} is now linked to you too. If that is not you, unlink it at ${links.to('/account')}`;
  const others = (await accountsOf(call, [member])).filter(({ account }) => account !== request.account);
  const text = asChatLine(warning, platform.medium);
  await Promise.allSettled(others.map(({ account }) => platform.sayTo(account, { text })));
}

export const unlink: Handler = async (call) => {
  const member = await call.member();
  const account = { network: call.platform.network, account: call.account() };
  await call.useCases.members.unlink({ author: member.id }, member.id, account);
  return { text: `This account is no longer linked to ${asName(member.name)}.` };
};

export const character: Handler = async (call, line) => {
  const member = await call.member();
  const [{ game: ruleset }, { words }] = withFields(line, 'game');
  if (words.length === 0) {
    const [chosen, other] = await charactersInUse(call, member);
    const own = await charactersLike(call, member, '', { owner: 'me' });
    const choice = chosen && !other ? `You duel as ${inGame(chosen)}.` : `Choose one: ${call.spell('character NAME')}`;
    return { text: `${choice}\nYour characters: ${allOf(own.map(inGame))}.` };
  }
  const found = await charactersCalled(call, member, words.join(' '), { owner: 'me', ruleset });
  const chosen = onlyOne(found, 'Give the whole name, or add game=NAME.');
  await call.useCases.chosenCharacters.choose(member, chosen.id);
  return { text: `You now duel as ${inGame(chosen)}.` };
};
