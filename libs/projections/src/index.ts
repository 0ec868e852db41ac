export * from './runner';
export * from './trackers';
