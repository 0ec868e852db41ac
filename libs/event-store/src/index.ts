export { checkAppend, sizeOf } from './check-append';
export { EVENTS_FILE } from './embedded/database';
export * from './errors';
export * from './open';
export * from './port';
export * from './repository';
export { endsARun, inSlices, inTurns } from './slices';
