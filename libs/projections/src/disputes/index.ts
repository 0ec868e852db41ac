export * from './announcements';
export * from './dispute-queue';
