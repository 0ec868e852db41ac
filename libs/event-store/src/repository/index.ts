export * from './command';
export * from './commit-cache';
export * from './commit-reader';
export * from './errors';
export * from './ids';
export { pagesOf } from './loaded-aggregate';
export * from './repository';
