export * from './commands';
export * from './port';
