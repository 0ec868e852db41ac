export * from './decisions';
export * from './docket';
export * from './events';
