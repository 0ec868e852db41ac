export * from './projection';
export { READ_MODELS_FILE } from './read-model-file';
export * from './read-models';
export * from './shared-call';
export type * from './status.types';
