import { RELAY_CHOICES, type RelayChoice } from '#community';
import { spelledAs } from '#engine';
import { Refusal } from '#refusal';
import { anyOf } from '../names';
import { ChannelGone } from '../port';
import type { Call, Handler } from './call';
import { misread } from './line';

const STANDING: Record<RelayChoice, string> = {
  on: 'New items of your inbox come by direct message.',
  quiet: 'New items of your inbox come by direct message, but not your turns.',
  off: 'Your inbox is not sent to you here.',
};

export const inbox: Handler = async (call, { words: [typed] }) => {
  const { useCases, platform, links } = call;
  const member = await call.member();
  const where = `Read it at ${links.to('/inbox')}`;
  if (!platform.keepsMessages) return { text: `${platform.name} keeps no message for someone who is away. ${where}` };
  const how = anyOf(RELAY_CHOICES.map((choice) => call.spell(`inbox ${choice}`)));
  if (typed === undefined) {
    return {
      text: `${STANDING[await useCases.relays.choiceOf(member.id, platform.network)]} Choose with ${how}. ${where}`,
    };
  }
  const choice = RELAY_CHOICES.find((each) => spelledAs([each], typed));
  if (!choice) throw misread(`Say ${how}.`);
  if (choice !== 'off') await tryWriting(call, `${STANDING[choice]} To stop them: ${call.spell('inbox off')}`);
  await useCases.relays.choose(member.id, platform.network, choice);
  return { text: STANDING[choice] };
};

async function tryWriting(call: Call, text: string): Promise<void> {
  try {
    await call.platform.sayTo(call.account(), { text });
  } catch (error) {
    if (!(error instanceof ChannelGone)) throw error;
    throw new Refusal(
      'conflict',
      "I cannot write to you. Allow direct messages from this server's members, and ask again.",
    );
  }
}
