import { asName } from '#engine';
import { allOf } from '../names';
import type { Handler } from './call';
import { charactersCalled, charactersInUse, charactersLike, inGame, onlyOne } from './characters';
import { withFields } from './line';

export const link: Handler = async (call, { words }) => {
  const { useCases, platform, request } = call;
  const code = words.join('');
  if (code === '') {
    const member = await call.memberIfAny();
    return { text: member ? `This account is linked to ${asName(member.name)}.` : call.howToLink() };
  }
  // Whoever else is in the channel could use it.
  if (request.account === undefined && request.channel !== undefined) await useCases.linkCodes.spend(code);
  const account = { network: platform.network, account: call.account(), name: request.name };
  const member = await useCases.linkCodes.redeem(code, account);
  return { text: `This account is now linked to ${asName(member.name)}. Next: ${call.spell('challenge NAME')}` };
};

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
