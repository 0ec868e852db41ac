export * from './events';
export * from './near-names';
export * from './character';
export * from './decide';
export * from './decide-healing';
export * from './erasure';
export * from './view';
export type * from './view.types';

export type * from './career/appearance';
export * from './career/career';
export * from './roster/import';
export * from './roster/plan';
export { readRoster } from './roster/table';
