export * from './events';
export * from './dispute';
export * from './decide';
export * from './standing';
export * from './view';
export type * from './view.types';
export * from './erasure';
