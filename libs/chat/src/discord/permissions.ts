import { type APIInteraction, ChannelType, PermissionFlagsBits } from '@discordjs/core';

/** As a server's settings call them. */
const PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
};
export type Permission = keyof typeof PERMISSIONS;

export const TO_READ: readonly Permission[] = ['View Channel', 'Read Message History'];

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function toSpeakIn({ channel }: APIInteraction): Permission[] {
  return ['View Channel', channel && THREADS.includes(channel.type) ? 'Send Messages in Threads' : 'Send Messages'];
}

export function lacking(held: string, needed: readonly Permission[]): Permission[] {
  return needed.filter((permission) => (BigInt(held) & PERMISSIONS[permission]) === 0n);
}

export const askFor = (lacked: readonly Permission[]) =>
  `I lack a permission in this channel. Ask a server admin to give me ${lacked.join(' and ')}.`;
