export * from './leaderboards';
export * from './rated-board';
