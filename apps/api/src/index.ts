export * from './serve';
export * from './service';
export * from './settings/definitions';
export * from './settings/load-settings';
export * from './settings/service-keys';
