export * from './command';
export * from './commit-reader';
export * from './errors';
export * from './ids';
export { pagesOf } from './loaded-aggregate';
export * from './own-commits';
export * from './repository';
