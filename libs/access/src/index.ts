export * from './conflicts-of-interest';
export * from './roles';
export * from './viewer';
