export * from './runner';
export * from './trackers';
export * from './disputes';
export { duels } from './duels/duels';
export { characters, type CharacterFilter, type CharacterRegister } from './characters/characters';
export * from './fights';
export * from './leaderboards';
export * from './projections';
export { cursorAfter } from './characters/cursor';
