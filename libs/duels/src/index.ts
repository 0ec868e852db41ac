export * from './events';
export * from './duel';
export * from './decide';
export * from './blocks';
export * from './fight-file';
export * from './view';
export type * from './view.types';
