export * from './commit-reader';
export * from './errors';
export * from './ids';
export * from './journal';
export { pagesOf } from './live-stream';
export * from './own-commits';
export * from './types';
