export * from './bot';
export * from './commands';
export * from './port';
export * from './hud/hud';
export * from './irc/address';
export * from './irc/irc';

/** Its libraries are large, and most services run no Discord bot. */
export const loadDiscord = async () => (await import('./discord/discord.js')).Discord;
