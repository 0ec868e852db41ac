export * from './client';
export * from './test-service';
export * from './until';
