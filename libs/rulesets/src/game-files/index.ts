export { checkGame, type CheckOptions, type GameCheck } from './check/check';
export { compileGame, type CompiledGame, type GameOptions, type GameSource } from './compile';
export { gameJsonSchema } from './format/json-schema';
export { GAME_FORMAT, GAME_LIMITS } from './limits';
export type { Mistake } from './mistakes';
