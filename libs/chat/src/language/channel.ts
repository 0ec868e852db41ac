import { inQuotes } from '#engine';
import type { Handler } from './call';
import { misread } from './line';

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

export const fight: Handler = async (call, { words, fields }) => {
  const member = await call.member();
  // A share link has an equals sign in it.
  const [id] = ID.exec([...words, ...fields.keys()].join(' ')) ?? [];
  if (id === undefined) throw misread(`Give the fight's link: ${call.spell('fight LINK')}`);
  const place = await call.place();
  if (place.encounter === id) throw misread('That fight is in this channel already.');
  await call.useCases.channels.bring(member, place, id);
};

export const release: Handler = async (call) => {
  const id = await call.inFight(async (fight, member) => {
    await call.useCases.channels.release(member, await call.place(), fight);
    return fight;
  });
  return { text: `This channel is free. To bring the fight back: ${call.spell(`fight ${id}`)}` };
};

export const dice: Handler = async (call, { words }) => {
  const [member, typed] = [await call.member(), words.join(' ')];
  const story = typed.toLowerCase() === 'off' ? null : call.platform.channelNamed(typed);
  if (story === undefined)
    throw misread(`I am in no channel ${inQuotes(typed)}. Name the one where the story is told.`);
  await call.useCases.channels.setDice(member, call.channel(), story);
  const text =
    story === null
      ? 'This channel is no longer for dice.'
      : `The dice of ${inQuotes(typed)} are now rolled here, and commands in either channel are about its fight.`;
  return { text };
};
