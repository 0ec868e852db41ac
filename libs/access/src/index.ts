export * from './conflicts-of-interest';
export * from './npcs';
export * from './roles';
export * from './viewer';
export * from './readers';
