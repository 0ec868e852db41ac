export * from './commands';
export * from './port';
export * from './hud/hud';
