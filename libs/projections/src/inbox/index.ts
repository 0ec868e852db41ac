export { inbox, type NoticeFilter } from './inbox';
export type * from './notice';
export { firstNoticeIdAt } from './postbox';
export * from './relays';
