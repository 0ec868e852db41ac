export * from './runner';
export * from './trackers';
export * from './disputes';
export { characters, type CharacterFilter, type CharacterRegister } from './characters/characters';
export * from './fights';
export * from './leaderboards';
export * from './projections';
export { cursorAfter } from './characters/cursor';
