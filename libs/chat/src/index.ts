export * from './bot';
export * from './commands';
export * from './port';
export * from './hud/hud';
export * from './irc/address';
export * from './irc/irc';
