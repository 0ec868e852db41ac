export * from './runner';
export * from './trackers';
export * from './disputes';
