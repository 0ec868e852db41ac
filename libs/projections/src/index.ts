export * from './runner';
export * from './trackers';
export * from './disputes';
export { characters, type CharacterRegister } from './characters/characters';
export * from './fights';
